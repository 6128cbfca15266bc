"""Writes a Rust test that uses every public item of the library with its exact signature.

Run it at a release, and commit its output as `crates/lastmove/tests/released_api.rs`:

    RUSTC_BOOTSTRAP=1 cargo rustdoc -p lastmove -- -Zunstable-options --output-format json
    python3 xtask/released_api.py target/doc/lastmove.json "$(git rev-parse --short HEAD)"
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]

# Only the compiler can name these.
UNSTABLE = {"Freeze", "UnsafeUnpin", "StructuralPartialEq"}


class Api:
    """Rustdoc's description of the crate, written out as uses of each item."""

    def __init__(self, crate: Node) -> None:
        self.items: dict[str, Node] = crate["index"]
        self.origins: dict[str, Node] = crate["paths"]
        self.public = list(self.walk(self.items[str(crate["root"])], "lastmove"))
        self.names = {item["id"]: path for path, item in reversed(self.public)}
        self.owner = ""

    def walk(self, module: Node, prefix: str) -> Iterator[tuple[str, Node]]:
        for item in self.members(module["inner"]["module"]["items"]):
            use = item["inner"].get("use")
            path = f"{prefix}::{(use or item)['name']}"
            target = self.items[str(use["id"])] if use else item
            if "module" in target["inner"]:
                yield from self.walk(target, path)
            else:
                yield path, target

    def members(self, ids: list[int]) -> list[Node]:
        return [self.items[str(each)] for each in ids]

    def path(self, node: Node) -> str:
        origin = self.origins.get(str(node["id"]), {}).get("path", [])
        name = self.names.get(node["id"]) or f"std::{origin[1]}::{origin[-1]}"
        ((kind, given),) = (node["args"] or {"none": None}).items()
        if kind == "parenthesized":
            output = f" -> {self.type(given['output'])}" if given["output"] else ""
            return f"{name}({', '.join(map(self.type, given['inputs']))}){output}"
        if kind == "none":
            return name
        parts = [each.get("lifetime") or self.type(each["type"]) for each in given["args"]]
        for each in given["constraints"]:
            bound = each["binding"].get("constraint")
            value = each["binding"].get("equality", {}).get("type")
            parts.append(
                each["name"] + (f": {self.bounds(bound)}" if bound else f" = {self.type(value)}")
            )
        return f"{name}<{', '.join(parts)}>" if parts else name

    def bounds(self, bounds: list[Node]) -> str:
        named = (each for each in bounds if "use" not in each)
        return " + ".join(
            each.get("outlives") or self.path(each["trait_bound"]["trait"]) for each in named
        )

    def type(self, node: Node) -> str:
        ((kind, inner),) = node.items()
        match kind:
            case "resolved_path":
                return self.path(inner)
            case "primitive" | "generic":
                return self.owner if inner == "Self" else str(inner)
            case "borrowed_ref":
                mutable = "mut " if inner["is_mutable"] else ""
                return f"&{inner['lifetime'] or ''} {mutable}{self.type(inner['type'])}"
            case "tuple":
                return f"({''.join(self.type(each) + ',' for each in inner)})"
            case "slice":
                return f"[{self.type(inner)}]"
            case "array":
                return f"[{self.type(inner['type'])}; {inner['len']}]"
            case "impl_trait":
                return f"impl {self.bounds(inner)}"
            case "dyn_trait":
                return "dyn " + " + ".join(self.path(each["trait"]) for each in inner["traits"])
        raise ValueError(f"a kind of type that this script does not know: {kind}")

    def call(self, path: str, function: Node) -> str:
        generics, signature = function["generics"], function["sig"]
        parameters = []
        for each in generics["params"]:
            declared = each["kind"].get("type", {"bounds": [], "is_synthetic": False})
            if not declared["is_synthetic"]:
                parameters.append(f"{each['name']}: {self.bounds(declared['bounds'])}")
        clauses = [each["bound_predicate"] for each in generics["where_predicates"]]
        where = ", ".join(f"{self.type(it['type'])}: {self.bounds(it['bounds'])}" for it in clauses)
        inputs = {f"a{at}": self.type(each) for at, (_, each) in enumerate(signature["inputs"])}
        typed = ", ".join(f"{name}: {kind}" for name, kind in inputs.items())
        output = self.type(signature["output"]) if signature["output"] else "()"
        # A borrowed result lives as long as `self`, which a free function has to spell out.
        if signature["inputs"] and signature["inputs"][0][0] == "self" and "& " in output:
            parameters.insert(0, "'s")
            typed, output = typed.replace("& ", "&'s ", 1), output.replace("& ", "&'s ")
        const = "const " if function["header"]["is_const"] else ""
        head = f"{const}fn f<{', '.join(parameters)}>({typed}) -> {output}"
        head += f" where {where}" if where else ""
        return f"{{ {head.replace('f<>', 'f')} {{ {path}({', '.join(inputs)}) }} }}"

    def fields(self, path: str, shape: Node | str) -> str:
        if isinstance(shape, str):
            return f"{{ let _: {self.owner} = {path}; }}"
        ((kind, inner),) = shape.items()
        ids = [each for each in inner if each] if kind == "tuple" else inner["fields"]
        fields = self.members(ids)
        bound = "".join(f"{each['name']}: a{at}, " for at, each in enumerate(fields))
        typed = "".join(
            f"let _: {self.type(each['inner']['struct_field'])} = a{at}; "
            for at, each in enumerate(fields)
        )
        return f"{{ fn f(it: {self.owner}) {{ if let {path} {{ {bound}.. }} = it {{ {typed}}} }} }}"

    def impls(self, path: str, ids: list[int]) -> Iterator[str]:
        for block in (each["inner"]["impl"] for each in self.members(ids)):
            members = self.members(block["items"])
            if not block["trait"]:
                for member in members:
                    yield from self.uses(f"{path}::{member['name']}", member)
            elif not (block["blanket_impl"] or block["is_negative"]):
                if block["trait"]["path"] in UNSTABLE:
                    continue
                self.owner, before = self.type(block["for"]), self.owner
                # Operators take any `T: Into<Int>`, for which one integer type stands.
                trait = self.path(block["trait"]).replace("<T>", "<u8>")
                typed = [it for it in members if "assoc_type" in it["inner"]]
                fixed = "".join(
                    f"{it['name']} = {self.type(it['inner']['assoc_type']['type'])},"
                    for it in typed
                )
                if fixed:
                    trait = f"{trait[:-1]}, {fixed}>" if "<" in trait else f"{trait}<{fixed}>"
                yield f"{self.owner}: {trait}".replace("& ", "&'static ")
                self.owner = before

    def uses(self, path: str, item: Node) -> Iterator[str]:
        ((kind, inner),) = item["inner"].items()
        match kind:
            case "function":
                yield self.call(path, inner)
            case "constant" | "assoc_const":
                yield f"{{ const _: {self.type(inner['type'])} = {path}; }}"
            case "struct" | "enum":
                self.owner = path
                if kind == "struct":
                    yield self.fields(path, inner["kind"])
                variants = self.members(inner.get("variants", []))
                for each in variants:
                    yield self.fields(f"{path}::{each['name']}", each["inner"]["variant"]["kind"])
                if variants and "non_exhaustive" not in item["attrs"]:
                    arms = " | ".join(f"{path}::{each['name']} {{ .. }}" for each in variants)
                    yield f"{{ fn f(it: {path}) {{ let ({arms}) = it; }} }}"
                yield from self.impls(path, inner["impls"])
            case "trait":
                self.owner = "Own"
                required = (it for it in self.members(inner["items"]) if "function" in it["inner"])
                methods = "".join(self.method(it) for it in required)
                yield f"{{ struct Own; impl {path} for Own {{ {methods} }} }}"
            case _:
                yield f"{{ use {path}; }}"

    def method(self, item: Node) -> str:
        signature = item["inner"]["function"]["sig"]
        typed = ", ".join(f"{name}: {self.type(each)}" for name, each in signature["inputs"])
        return f"fn {item['name']}({typed}) -> {self.type(signature['output'])} {{ loop {{}} }} "


def main() -> None:
    description, commit = sys.argv[1:]
    api = Api(json.loads(Path(description).read_text(encoding="utf-8")))
    print(f"//! Every public item of release {commit}. This compiles only while each is unchanged.")
    print("//!\n//! Written by `xtask/released_api.py`. Do not edit it.\n")
    print("#![allow(unused, irrefutable_let_patterns, clippy::all)]\n")
    print("#[rustfmt::skip]\nconst _: () = {")
    for path, item in api.public:
        if (first := api.names[item["id"]]) != path:
            print(f"    {{ fn f(it: {path}) -> {first} {{ it }} }}")
            continue
        uses = list(api.uses(path, item))
        if traits := [each for each in uses if not each.startswith("{")]:
            print(f"    {{ fn f() where {', '.join(traits)} {{}} }}")
        for each in uses:
            if each.startswith("{"):
                print("    " + each.replace("& ", "&"))
    print("};")


if __name__ == "__main__":
    main()
