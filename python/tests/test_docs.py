import doctest
import re
from pathlib import Path

import pytest

import lastmove
from lastmove import _heap, _josephus, _pick

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("module", [lastmove, _heap, _josephus, _pick])
def test_docstring_examples(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_manual_examples(page):
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert tried and not failed
