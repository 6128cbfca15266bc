//! Every public item of release 5c02efc. This compiles only while each is unchanged.
//!
//! Written by `xtask/released_api.py`. Do not edit it.

#![allow(unused, irrefutable_let_patterns, clippy::all)]

#[rustfmt::skip]
const _: () = {
    { fn f() where lastmove::cycle::Cycle: std::marker::Send, lastmove::cycle::Cycle: std::marker::Sync, lastmove::cycle::Cycle: std::marker::Unpin, lastmove::cycle::Cycle: std::panic::UnwindSafe, lastmove::cycle::Cycle: std::panic::RefUnwindSafe, lastmove::cycle::Cycle: std::clone::Clone, lastmove::cycle::Cycle: std::marker::Copy, lastmove::cycle::Cycle: std::fmt::Debug, lastmove::cycle::Cycle: std::cmp::PartialEq, lastmove::cycle::Cycle: std::cmp::Eq, lastmove::cycle::Cycle: std::hash::Hash {} }
    { fn f(it: lastmove::cycle::Cycle) { if let lastmove::cycle::Cycle { start: a0, length: a1, .. } = it { let _: u64 = a0; let _: u64 = a1; } } }
    { fn f<T: std::clone::Clone + std::cmp::PartialEq>(a0: T, a1: impl std::ops::FnMut(T) -> std::option::Option<T>) -> std::option::Option<lastmove::cycle::Cycle> { lastmove::cycle::find(a0, a1) } }
    { fn f<T: std::clone::Clone + std::cmp::PartialEq, E: >(a0: T, a1: impl std::ops::FnMut(T) -> std::result::Result<std::option::Option<T>, E>) -> std::result::Result<std::option::Option<lastmove::cycle::Cycle>, E> { lastmove::cycle::try_find(a0, a1) } }
    { fn f() where lastmove::draw::Picture: std::marker::Send, lastmove::draw::Picture: std::marker::Sync, lastmove::draw::Picture: std::marker::Unpin, lastmove::draw::Picture: std::panic::UnwindSafe, lastmove::draw::Picture: std::panic::RefUnwindSafe, lastmove::draw::Picture: std::clone::Clone, lastmove::draw::Picture: std::fmt::Debug, lastmove::draw::Picture: std::cmp::PartialEq, lastmove::draw::Picture: std::cmp::Eq, lastmove::draw::Picture: std::fmt::Display {} }
    { fn f(it: lastmove::draw::Picture) { if let lastmove::draw::Picture { .. } = it { } } }
    { fn f<'s>(a0: &'s lastmove::draw::Picture) -> &'s str { lastmove::draw::Picture::svg(a0) } }
    { fn f<'s>(a0: &'s lastmove::draw::Picture) -> &'s str { lastmove::draw::Picture::title(a0) } }
    { fn f(a0: &lastmove::draw::Picture) -> u32 { lastmove::draw::Picture::width(a0) } }
    { fn f(a0: &lastmove::draw::Picture) -> u32 { lastmove::draw::Picture::height(a0) } }
    { fn f() where lastmove::explain::Table: std::marker::Send, lastmove::explain::Table: std::marker::Sync, lastmove::explain::Table: std::marker::Unpin, lastmove::explain::Table: std::panic::UnwindSafe, lastmove::explain::Table: std::panic::RefUnwindSafe, lastmove::explain::Table: std::clone::Clone, lastmove::explain::Table: std::fmt::Debug, lastmove::explain::Table: std::cmp::PartialEq, lastmove::explain::Table: std::cmp::Eq, lastmove::explain::Table: std::fmt::Display {} }
    { fn f(it: lastmove::explain::Table) { if let lastmove::explain::Table { .. } = it { } } }
    { fn f<'s>(a0: &'s lastmove::explain::Table) -> &'s [std::string::String] { lastmove::explain::Table::header(a0) } }
    { fn f<'s>(a0: &'s lastmove::explain::Table) -> &'s [std::vec::Vec<std::string::String>] { lastmove::explain::Table::rows(a0) } }
    { fn f() where lastmove::explain::Explanation: std::marker::Send, lastmove::explain::Explanation: std::marker::Sync, lastmove::explain::Explanation: std::marker::Unpin, lastmove::explain::Explanation: std::panic::UnwindSafe, lastmove::explain::Explanation: std::panic::RefUnwindSafe, lastmove::explain::Explanation: std::clone::Clone, lastmove::explain::Explanation: std::fmt::Debug, lastmove::explain::Explanation: std::cmp::PartialEq, lastmove::explain::Explanation: std::cmp::Eq, lastmove::explain::Explanation: std::fmt::Display {} }
    { fn f(it: lastmove::explain::Explanation) { if let lastmove::explain::Explanation { .. } = it { } } }
    { fn f<'s>(a0: &'s lastmove::explain::Explanation) -> &'s [lastmove::explain::Block] { lastmove::explain::Explanation::blocks(a0) } }
    { fn f<'s>(a0: &'s lastmove::explain::Explanation) -> &'s str { lastmove::explain::Explanation::conclusion(a0) } }
    { fn f() where lastmove::explain::Block: std::marker::Send, lastmove::explain::Block: std::marker::Sync, lastmove::explain::Block: std::marker::Unpin, lastmove::explain::Block: std::panic::UnwindSafe, lastmove::explain::Block: std::panic::RefUnwindSafe, lastmove::explain::Block: std::clone::Clone, lastmove::explain::Block: std::fmt::Debug, lastmove::explain::Block: std::cmp::PartialEq, lastmove::explain::Block: std::cmp::Eq {} }
    { fn f(it: lastmove::explain::Block) { if let lastmove::explain::Block::Heading { 0: a0, .. } = it { let _: std::string::String = a0; } } }
    { fn f(it: lastmove::explain::Block) { if let lastmove::explain::Block::Paragraph { 0: a0, .. } = it { let _: std::string::String = a0; } } }
    { fn f(it: lastmove::explain::Block) { if let lastmove::explain::Block::Working { 0: a0, .. } = it { let _: std::vec::Vec<std::string::String> = a0; } } }
    { fn f(it: lastmove::explain::Block) { if let lastmove::explain::Block::Table { 0: a0, .. } = it { let _: lastmove::explain::Table = a0; } } }
    { fn f() where lastmove::heap::Basis: std::marker::Send, lastmove::heap::Basis: std::marker::Sync, lastmove::heap::Basis: std::marker::Unpin, lastmove::heap::Basis: std::panic::UnwindSafe, lastmove::heap::Basis: std::panic::RefUnwindSafe, lastmove::heap::Basis: std::clone::Clone, lastmove::heap::Basis: std::marker::Copy, lastmove::heap::Basis: std::fmt::Debug, lastmove::heap::Basis: std::cmp::PartialEq, lastmove::heap::Basis: std::cmp::Eq, lastmove::heap::Basis: std::hash::Hash, lastmove::heap::Basis: std::fmt::Display, lastmove::heap::Basis: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::heap::Basis = lastmove::heap::Basis::Computed; }
    { let _: lastmove::heap::Basis = lastmove::heap::Basis::Proved; }
    { let _: lastmove::heap::Basis = lastmove::heap::Basis::Conjectured; }
    { let _: lastmove::heap::Basis = lastmove::heap::Basis::None; }
    { const _: &[lastmove::heap::Basis] = lastmove::heap::Basis::ALL; }
    { const fn f(a0: lastmove::heap::Basis) -> &'static str { lastmove::heap::Basis::name(a0) } }
    { fn f() where lastmove::heap::Move: std::marker::Send, lastmove::heap::Move: std::marker::Sync, lastmove::heap::Move: std::marker::Unpin, lastmove::heap::Move: std::panic::UnwindSafe, lastmove::heap::Move: std::panic::RefUnwindSafe, lastmove::heap::Move: std::clone::Clone, lastmove::heap::Move: std::fmt::Debug, lastmove::heap::Move: std::cmp::PartialEq, lastmove::heap::Move: std::cmp::Eq, lastmove::heap::Move: std::hash::Hash, lastmove::heap::Move: std::fmt::Display {} }
    { fn f(it: lastmove::heap::Move) { if let lastmove::heap::Move { .. } = it { } } }
    { fn f(a0: &lastmove::heap::Move) -> usize { lastmove::heap::Move::heap(a0) } }
    { fn f<'s>(a0: &'s lastmove::heap::Move) -> &'s lastmove::Int { lastmove::heap::Move::from(a0) } }
    { fn f<'s>(a0: &'s lastmove::heap::Move) -> &'s [lastmove::Int] { lastmove::heap::Move::to(a0) } }
    { fn f() where lastmove::heap::Moves: std::marker::Send, lastmove::heap::Moves: std::marker::Sync, lastmove::heap::Moves: std::marker::Unpin, lastmove::heap::Moves: std::panic::UnwindSafe, lastmove::heap::Moves: std::panic::RefUnwindSafe, lastmove::heap::Moves: std::clone::Clone, lastmove::heap::Moves: std::fmt::Debug, lastmove::heap::Moves: std::default::Default, lastmove::heap::Moves: std::cmp::PartialEq, lastmove::heap::Moves: std::cmp::Eq {} }
    { fn f(it: lastmove::heap::Moves) { if let lastmove::heap::Moves { .. } = it { } } }
    { fn f<'s>(a0: &'s lastmove::heap::Moves) -> &'s [lastmove::heap::Move] { lastmove::heap::Moves::moves(a0) } }
    { fn f(a0: &lastmove::heap::Moves) -> bool { lastmove::heap::Moves::more_moves(a0) } }
    { fn f() where lastmove::heap::Solution: std::marker::Send, lastmove::heap::Solution: std::marker::Sync, lastmove::heap::Solution: std::marker::Unpin, lastmove::heap::Solution: std::panic::UnwindSafe, lastmove::heap::Solution: std::panic::RefUnwindSafe, lastmove::heap::Solution: std::clone::Clone, lastmove::heap::Solution: std::fmt::Debug, lastmove::heap::Solution: std::cmp::PartialEq, lastmove::heap::Solution: std::cmp::Eq {} }
    { fn f(it: lastmove::heap::Solution) { if let lastmove::heap::Solution { .. } = it { } } }
    { fn f(a0: &lastmove::heap::Solution) -> bool { lastmove::heap::Solution::first_wins(a0) } }
    { fn f<'s>(a0: &'s lastmove::heap::Solution) -> std::option::Option<&'s lastmove::Int> { lastmove::heap::Solution::grundy(a0) } }
    { fn f(a0: &lastmove::heap::Solution) -> lastmove::heap::Basis { lastmove::heap::Solution::basis(a0) } }
    { fn f<'s>(a0: &'s lastmove::heap::Solution) -> &'s [lastmove::heap::Move] { lastmove::heap::Solution::winning_moves(a0) } }
    { fn f(a0: &lastmove::heap::Solution) -> bool { lastmove::heap::Solution::more_moves(a0) } }
    { fn f() where lastmove::heap::Verdict: std::marker::Send, lastmove::heap::Verdict: std::marker::Sync, lastmove::heap::Verdict: std::marker::Unpin, lastmove::heap::Verdict: std::panic::UnwindSafe, lastmove::heap::Verdict: std::panic::RefUnwindSafe, lastmove::heap::Verdict: std::clone::Clone, lastmove::heap::Verdict: std::fmt::Debug, lastmove::heap::Verdict: std::cmp::PartialEq, lastmove::heap::Verdict: std::cmp::Eq {} }
    { fn f(it: lastmove::heap::Verdict) { if let lastmove::heap::Verdict { .. } = it { } } }
    { fn f(a0: &lastmove::heap::Verdict) -> bool { lastmove::heap::Verdict::first_wins(a0) } }
    { fn f<'s>(a0: &'s lastmove::heap::Verdict) -> std::option::Option<&'s lastmove::Int> { lastmove::heap::Verdict::grundy(a0) } }
    { fn f(a0: &lastmove::heap::Verdict) -> lastmove::heap::Basis { lastmove::heap::Verdict::basis(a0) } }
    { fn f() where lastmove::heap::HeapBuilder: std::marker::Send, lastmove::heap::HeapBuilder: std::marker::Sync, lastmove::heap::HeapBuilder: std::marker::Unpin, lastmove::heap::HeapBuilder: std::clone::Clone, lastmove::heap::HeapBuilder: std::fmt::Debug {} }
    { fn f(it: lastmove::heap::HeapBuilder) { if let lastmove::heap::HeapBuilder { .. } = it { } } }
    { fn f(a0: impl std::convert::Into<std::string::String>) -> lastmove::heap::HeapBuilder { lastmove::heap::HeapBuilder::new(a0) } }
    { fn f() -> lastmove::heap::HeapBuilder { lastmove::heap::HeapBuilder::divisor() } }
    { fn f<M: >(a0: impl std::ops::Fn(u64) -> M + std::marker::Send + std::marker::Sync + 'static) -> lastmove::heap::HeapBuilder where M: std::iter::IntoIterator<Item: std::iter::IntoIterator<Item = u64>> { lastmove::heap::HeapBuilder::from_fn(a0) } }
    { fn f<M: , E: >(a0: impl std::ops::Fn(u64) -> std::result::Result<M, E> + std::marker::Send + std::marker::Sync + 'static) -> lastmove::heap::HeapBuilder where M: std::iter::IntoIterator<Item: std::iter::IntoIterator<Item = u64>>, E: std::error::Error + std::marker::Send + std::marker::Sync + 'static { lastmove::heap::HeapBuilder::try_from_fn(a0) } }
    { fn f(a0: lastmove::heap::HeapBuilder, a1: impl std::convert::Into<std::string::String>, a2: impl std::fmt::Display) -> lastmove::heap::HeapBuilder { lastmove::heap::HeapBuilder::set(a0, a1, a2) } }
    { fn f(a0: lastmove::heap::HeapBuilder, a1: bool) -> lastmove::heap::HeapBuilder { lastmove::heap::HeapBuilder::misere(a0, a1) } }
    { fn f(a0: lastmove::heap::HeapBuilder, a1: bool) -> lastmove::heap::HeapBuilder { lastmove::heap::HeapBuilder::conjecture(a0, a1) } }
    { fn f(a0: lastmove::heap::HeapBuilder, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::heap::HeapBuilder { lastmove::heap::HeapBuilder::limit(a0, a1) } }
    { fn f(a0: lastmove::heap::HeapBuilder, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::heap::HeapBuilder { lastmove::heap::HeapBuilder::max_moves(a0, a1) } }
    { fn f(a0: lastmove::heap::HeapBuilder, a1: lastmove::heap::Method) -> lastmove::heap::HeapBuilder { lastmove::heap::HeapBuilder::method(a0, a1) } }
    { fn f(a0: lastmove::heap::HeapBuilder, a1: lastmove::Control) -> lastmove::heap::HeapBuilder { lastmove::heap::HeapBuilder::control(a0, a1) } }
    { fn f(a0: lastmove::heap::HeapBuilder) -> lastmove::Result<lastmove::heap::Heap> { lastmove::heap::HeapBuilder::build(a0) } }
    { fn f() where lastmove::heap::Method: std::marker::Send, lastmove::heap::Method: std::marker::Sync, lastmove::heap::Method: std::marker::Unpin, lastmove::heap::Method: std::panic::UnwindSafe, lastmove::heap::Method: std::panic::RefUnwindSafe, lastmove::heap::Method: std::clone::Clone, lastmove::heap::Method: std::marker::Copy, lastmove::heap::Method: std::fmt::Debug, lastmove::heap::Method: std::default::Default, lastmove::heap::Method: std::cmp::PartialEq, lastmove::heap::Method: std::cmp::Eq, lastmove::heap::Method: std::hash::Hash, lastmove::heap::Method: std::fmt::Display, lastmove::heap::Method: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::heap::Method = lastmove::heap::Method::Auto; }
    { let _: lastmove::heap::Method = lastmove::heap::Method::Formula; }
    { let _: lastmove::heap::Method = lastmove::heap::Method::Table; }
    { const _: &[lastmove::heap::Method] = lastmove::heap::Method::ALL; }
    { const fn f(a0: lastmove::heap::Method) -> &'static str { lastmove::heap::Method::name(a0) } }
    { fn f() where lastmove::heap::Heap: std::marker::Send, lastmove::heap::Heap: std::marker::Sync, lastmove::heap::Heap: std::marker::Unpin, lastmove::heap::Heap: std::clone::Clone, lastmove::heap::Heap: std::fmt::Debug {} }
    { fn f(it: lastmove::heap::Heap) { if let lastmove::heap::Heap { .. } = it { } } }
    { fn f(a0: &lastmove::heap::Heap, a1: &lastmove::heap::Question) -> lastmove::Result<lastmove::draw::Picture> { lastmove::heap::Heap::draw(a0, a1) } }
    { fn f(a0: &lastmove::heap::Heap, a1: &lastmove::heap::Question) -> lastmove::Result<lastmove::explain::Explanation> { lastmove::heap::Heap::explain(a0, a1) } }
    { fn f(a0: impl std::convert::Into<std::string::String>) -> lastmove::Result<lastmove::heap::Heap> { lastmove::heap::Heap::new(a0) } }
    { fn f(a0: impl std::convert::Into<std::string::String>) -> lastmove::heap::HeapBuilder { lastmove::heap::Heap::builder(a0) } }
    { fn f<M: >(a0: impl std::ops::Fn(u64) -> M + std::marker::Send + std::marker::Sync + 'static) -> lastmove::heap::Heap where M: std::iter::IntoIterator<Item: std::iter::IntoIterator<Item = u64>> { lastmove::heap::Heap::from_fn(a0) } }
    { fn f(a0: &lastmove::heap::Heap, a1: lastmove::Control) -> lastmove::heap::Heap { lastmove::heap::Heap::with_control(a0, a1) } }
    { fn f<'s>(a0: &'s lastmove::heap::Heap) -> &'s str { lastmove::heap::Heap::name(a0) } }
    { fn f(a0: &lastmove::heap::Heap) -> std::option::Option<lastmove::heap::NamedGame> { lastmove::heap::Heap::named(a0) } }
    { fn f(a0: &lastmove::heap::Heap) -> bool { lastmove::heap::Heap::misere(a0) } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::iter::IntoIterator<Item: std::convert::Into<lastmove::Int>>) -> lastmove::Result<bool> { lastmove::heap::Heap::first_wins(a0, a1) } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::iter::IntoIterator<Item: std::convert::Into<lastmove::Int>>) -> lastmove::Result<lastmove::heap::Verdict> { lastmove::heap::Heap::verdict(a0, a1) } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::iter::IntoIterator<Item: std::convert::Into<lastmove::Int>>) -> lastmove::Result<lastmove::heap::Solution> { lastmove::heap::Heap::solve(a0, a1) } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::iter::IntoIterator<Item: std::convert::Into<lastmove::Int>>) -> lastmove::Result<std::vec::Vec<lastmove::heap::Verdict>> { lastmove::heap::Heap::each(a0, a1) } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::heap::Table> { lastmove::heap::Heap::table(a0, a1) } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::heap::Losing> { lastmove::heap::Heap::losing(a0, a1) } }
    { fn f(a0: &lastmove::heap::Heap) -> lastmove::Result<lastmove::heap::Pattern> { lastmove::heap::Heap::pattern(a0) } }
    { fn f(a0: &lastmove::heap::Heap, a1: lastmove::heap::PatternOf) -> lastmove::Result<lastmove::heap::Pattern> { lastmove::heap::Heap::pattern_of(a0, a1) } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::heap::Moves> { lastmove::heap::Heap::moves(a0, a1) } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::convert::Into<lastmove::Int>, a2: impl std::iter::IntoIterator<Item: std::convert::Into<lastmove::Int>>) -> lastmove::Result<bool> { lastmove::heap::Heap::is_move(a0, a1, a2) } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::iter::IntoIterator<Item: std::convert::Into<lastmove::Int>>) -> lastmove::Result<std::option::Option<lastmove::heap::Move>> { lastmove::heap::Heap::any_move(a0, a1) } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::iter::IntoIterator<Item: std::convert::Into<lastmove::Int>>) -> lastmove::Result<std::option::Option<lastmove::heap::Move>> { lastmove::heap::Heap::best_move(a0, a1) } }
    { fn f(a0: &lastmove::heap::Heap, a1: &lastmove::heap::Question, a2: lastmove::report::Format) -> lastmove::Result<lastmove::report::Report> { lastmove::heap::Heap::report(a0, a1, a2) } }
    { fn f(a0: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<bool> { lastmove::heap::divisor_game(a0) } }
    { fn f() where lastmove::heap::NamedGame: std::marker::Send, lastmove::heap::NamedGame: std::marker::Sync, lastmove::heap::NamedGame: std::marker::Unpin, lastmove::heap::NamedGame: std::panic::UnwindSafe, lastmove::heap::NamedGame: std::panic::RefUnwindSafe, lastmove::heap::NamedGame: std::clone::Clone, lastmove::heap::NamedGame: std::marker::Copy, lastmove::heap::NamedGame: std::fmt::Debug, lastmove::heap::NamedGame: std::cmp::PartialEq, lastmove::heap::NamedGame: std::cmp::Eq, lastmove::heap::NamedGame: std::hash::Hash {} }
    { fn f(it: lastmove::heap::NamedGame) { if let lastmove::heap::NamedGame { .. } = it { } } }
    { const _: &[lastmove::heap::NamedGame] = lastmove::heap::NamedGame::ALL; }
    { const fn f(a0: lastmove::heap::NamedGame) -> &'static str { lastmove::heap::NamedGame::name(a0) } }
    { const fn f(a0: lastmove::heap::NamedGame) -> &'static str { lastmove::heap::NamedGame::definition(a0) } }
    { const fn f(a0: lastmove::heap::NamedGame) -> &'static str { lastmove::heap::NamedGame::description(a0) } }
    { fn f(a0: lastmove::report::Format) -> lastmove::report::Report { lastmove::heap::NamedGame::report(a0) } }
    { fn f() where lastmove::heap::Pattern: std::marker::Send, lastmove::heap::Pattern: std::marker::Sync, lastmove::heap::Pattern: std::marker::Unpin, lastmove::heap::Pattern: std::panic::UnwindSafe, lastmove::heap::Pattern: std::panic::RefUnwindSafe, lastmove::heap::Pattern: std::clone::Clone, lastmove::heap::Pattern: std::fmt::Debug {} }
    { fn f(it: lastmove::heap::Pattern) { if let lastmove::heap::Pattern { .. } = it { } } }
    { fn f(a0: &lastmove::heap::Pattern) -> lastmove::heap::Basis { lastmove::heap::Pattern::basis(a0) } }
    { fn f(a0: &lastmove::heap::Pattern) -> lastmove::heap::PatternOf { lastmove::heap::Pattern::of(a0) } }
    { fn f<'s>(a0: &'s lastmove::heap::Pattern) -> &'s str { lastmove::heap::Pattern::description(a0) } }
    { fn f<'s>(a0: &'s lastmove::heap::Pattern) -> &'s str { lastmove::heap::Pattern::reason(a0) } }
    { fn f(a0: &lastmove::heap::Pattern) -> u64 { lastmove::heap::Pattern::checked_to(a0) } }
    { fn f<'s>(a0: &'s lastmove::heap::Pattern) -> std::option::Option<&'s lastmove::Int> { lastmove::heap::Pattern::period(a0) } }
    { fn f(a0: &lastmove::heap::Pattern) -> std::option::Option<u64> { lastmove::heap::Pattern::preperiod(a0) } }
    { fn f(a0: &lastmove::heap::Pattern) -> std::option::Option<u64> { lastmove::heap::Pattern::saltus(a0) } }
    { fn f(a0: &lastmove::heap::Pattern, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<std::option::Option<lastmove::Int>> { lastmove::heap::Pattern::value(a0, a1) } }
    { fn f(a0: &lastmove::heap::Pattern) -> impl std::iter::Iterator<Item = u64> + '_ { lastmove::heap::Pattern::block(a0) } }
    { fn f(a0: &lastmove::heap::Pattern) -> impl std::iter::Iterator<Item = (u64,u64,)> + '_ { lastmove::heap::Pattern::exceptions(a0) } }
    { fn f() where lastmove::heap::PatternOf: std::marker::Send, lastmove::heap::PatternOf: std::marker::Sync, lastmove::heap::PatternOf: std::marker::Unpin, lastmove::heap::PatternOf: std::panic::UnwindSafe, lastmove::heap::PatternOf: std::panic::RefUnwindSafe, lastmove::heap::PatternOf: std::clone::Clone, lastmove::heap::PatternOf: std::marker::Copy, lastmove::heap::PatternOf: std::fmt::Debug, lastmove::heap::PatternOf: std::cmp::PartialEq, lastmove::heap::PatternOf: std::cmp::Eq, lastmove::heap::PatternOf: std::hash::Hash, lastmove::heap::PatternOf: std::fmt::Display, lastmove::heap::PatternOf: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::heap::PatternOf = lastmove::heap::PatternOf::Grundy; }
    { let _: lastmove::heap::PatternOf = lastmove::heap::PatternOf::Outcome; }
    { const _: &[lastmove::heap::PatternOf] = lastmove::heap::PatternOf::ALL; }
    { const fn f(a0: lastmove::heap::PatternOf) -> &'static str { lastmove::heap::PatternOf::name(a0) } }
    { fn f() where lastmove::heap::Question: std::marker::Send, lastmove::heap::Question: std::marker::Sync, lastmove::heap::Question: std::marker::Unpin, lastmove::heap::Question: std::panic::UnwindSafe, lastmove::heap::Question: std::panic::RefUnwindSafe, lastmove::heap::Question: std::clone::Clone, lastmove::heap::Question: std::fmt::Debug, lastmove::heap::Question: std::cmp::PartialEq, lastmove::heap::Question: std::cmp::Eq {} }
    { fn f(it: lastmove::heap::Question) { if let lastmove::heap::Question::Solve { 0: a0, .. } = it { let _: std::vec::Vec<lastmove::Int> = a0; } } }
    { fn f(it: lastmove::heap::Question) { if let lastmove::heap::Question::Each { 0: a0, .. } = it { let _: std::vec::Vec<lastmove::Int> = a0; } } }
    { fn f(it: lastmove::heap::Question) { if let lastmove::heap::Question::Table { 0: a0, .. } = it { let _: lastmove::Int = a0; } } }
    { fn f(it: lastmove::heap::Question) { if let lastmove::heap::Question::Losing { 0: a0, .. } = it { let _: lastmove::Int = a0; } } }
    { fn f(it: lastmove::heap::Question) { if let lastmove::heap::Question::Pattern { 0: a0, .. } = it { let _: std::option::Option<lastmove::heap::PatternOf> = a0; } } }
    { fn f() where lastmove::heap::Losing: std::marker::Send, lastmove::heap::Losing: std::marker::Sync, lastmove::heap::Losing: std::marker::Unpin, lastmove::heap::Losing: std::panic::UnwindSafe, lastmove::heap::Losing: std::panic::RefUnwindSafe, lastmove::heap::Losing: std::clone::Clone, lastmove::heap::Losing: std::fmt::Debug, lastmove::heap::Losing: std::iter::Iterator<Item = u64,> {} }
    { fn f(it: lastmove::heap::Losing) { if let lastmove::heap::Losing { .. } = it { } } }
    { fn f(a0: &lastmove::heap::Losing) -> lastmove::heap::Basis { lastmove::heap::Losing::basis(a0) } }
    { fn f() where lastmove::heap::Table: std::marker::Send, lastmove::heap::Table: std::marker::Sync, lastmove::heap::Table: std::marker::Unpin, lastmove::heap::Table: std::panic::UnwindSafe, lastmove::heap::Table: std::panic::RefUnwindSafe, lastmove::heap::Table: std::clone::Clone, lastmove::heap::Table: std::fmt::Debug {} }
    { fn f(it: lastmove::heap::Table) { if let lastmove::heap::Table { .. } = it { } } }
    { fn f(a0: &lastmove::heap::Table) -> u64 { lastmove::heap::Table::last(a0) } }
    { fn f(a0: &lastmove::heap::Table, a1: u64) -> std::option::Option<u64> { lastmove::heap::Table::get(a0, a1) } }
    { fn f(a0: &lastmove::heap::Table) -> impl std::iter::Iterator<Item = u64> + std::clone::Clone + std::marker::Send + std::marker::Sync { lastmove::heap::Table::iter(a0) } }
    { fn f(a0: &lastmove::heap::Table) -> lastmove::heap::Basis { lastmove::heap::Table::basis(a0) } }
    { fn f() where lastmove::josephus::JosephusBuilder: std::marker::Send, lastmove::josephus::JosephusBuilder: std::marker::Sync, lastmove::josephus::JosephusBuilder: std::marker::Unpin, lastmove::josephus::JosephusBuilder: std::clone::Clone, lastmove::josephus::JosephusBuilder: std::fmt::Debug {} }
    { fn f(it: lastmove::josephus::JosephusBuilder) { if let lastmove::josephus::JosephusBuilder { .. } = it { } } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::step(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::skip(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: lastmove::josephus::Steps) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::steps(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<lastmove::Int>>) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::own(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: lastmove::josephus::Holder) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::holder(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: bool) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::across(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: bool) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::zigzag(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::start(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: impl std::convert::Into<std::string::String>) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::start_name(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::first_out(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: bool) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::reverse(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::flip_every(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: bool) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::zero_based(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: lastmove::josephus::Method) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::method(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder, a1: lastmove::Control) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::JosephusBuilder::control(a0, a1) } }
    { fn f(a0: lastmove::josephus::JosephusBuilder) -> lastmove::Result<lastmove::josephus::Josephus> { lastmove::josephus::JosephusBuilder::build(a0) } }
    { fn f() where lastmove::josephus::Josephus: std::marker::Send, lastmove::josephus::Josephus: std::marker::Sync, lastmove::josephus::Josephus: std::marker::Unpin, lastmove::josephus::Josephus: std::clone::Clone, lastmove::josephus::Josephus: std::fmt::Debug {} }
    { fn f(it: lastmove::josephus::Josephus) { if let lastmove::josephus::Josephus { .. } = it { } } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: &lastmove::josephus::Question) -> lastmove::Result<lastmove::draw::Picture> { lastmove::josephus::Josephus::draw(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: &lastmove::josephus::Question) -> lastmove::Result<lastmove::explain::Explanation> { lastmove::josephus::Josephus::explain(a0, a1) } }
    { fn f(a0: impl std::convert::Into<lastmove::Int>, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::josephus::Josephus> { lastmove::josephus::Josephus::new(a0, a1) } }
    { fn f(a0: impl std::convert::Into<lastmove::Int>) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::Josephus::builder(a0) } }
    { fn f(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> lastmove::josephus::JosephusBuilder { lastmove::josephus::Josephus::named(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: lastmove::Control) -> lastmove::josephus::Josephus { lastmove::josephus::Josephus::with_control(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::josephus::Josephus> { lastmove::josephus::Josephus::with_step(a0, a1) } }
    { fn f<'s>(a0: &'s lastmove::josephus::Josephus) -> &'s lastmove::Int { lastmove::josephus::Josephus::people(a0) } }
    { fn f<'s>(a0: &'s lastmove::josephus::Josephus) -> std::option::Option<&'s lastmove::Int> { lastmove::josephus::Josephus::step(a0) } }
    { fn f<'s>(a0: &'s lastmove::josephus::Josephus) -> std::option::Option<&'s lastmove::josephus::Steps> { lastmove::josephus::Josephus::steps(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::convert::Into<lastmove::Int>) -> std::option::Option<lastmove::Int> { lastmove::josephus::Josephus::own(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> std::option::Option<lastmove::josephus::Holder> { lastmove::josephus::Josephus::holder(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> bool { lastmove::josephus::Josephus::across(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> bool { lastmove::josephus::Josephus::zigzag(a0) } }
    { fn f<'s>(a0: &'s lastmove::josephus::Josephus) -> std::option::Option<&'s lastmove::Int> { lastmove::josephus::Josephus::start(a0) } }
    { fn f<'s>(a0: &'s lastmove::josephus::Josephus) -> std::option::Option<&'s lastmove::Int> { lastmove::josephus::Josephus::first_out(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> bool { lastmove::josephus::Josephus::reverse(a0) } }
    { fn f<'s>(a0: &'s lastmove::josephus::Josephus) -> std::option::Option<&'s lastmove::Int> { lastmove::josephus::Josephus::flip_every(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> bool { lastmove::josephus::Josephus::zero_based(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> lastmove::josephus::Method { lastmove::josephus::Josephus::method(a0) } }
    { fn f<'s>(a0: &'s lastmove::josephus::Josephus) -> std::option::Option<&'s [std::string::String]> { lastmove::josephus::Josephus::names(a0) } }
    { fn f<'s>(a0: &'s lastmove::josephus::Josephus, a1: impl std::convert::Into<lastmove::Int>) -> std::option::Option<&'s str> { lastmove::josephus::Josephus::name(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: &str) -> lastmove::Result<lastmove::Int> { lastmove::josephus::Josephus::seat_of(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> lastmove::Result<lastmove::josephus::Seats> { lastmove::josephus::Josephus::order(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::josephus::Seats> { lastmove::josephus::Josephus::last(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::josephus::Seats> { lastmove::josephus::Josephus::remaining(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> lastmove::Result<lastmove::josephus::Permutation> { lastmove::josephus::Josephus::permutation(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::josephus::Seats> { lastmove::josephus::Josephus::repeat(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> lastmove::Result<lastmove::josephus::Cycles> { lastmove::josephus::Josephus::cycles(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::Int> { lastmove::josephus::Josephus::orbit(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> lastmove::Result<lastmove::josephus::Rounds> { lastmove::josephus::Josephus::rounds(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<std::option::Option<lastmove::Int>> { lastmove::josephus::Josephus::step_saving(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<lastmove::Int>>) -> lastmove::Result<std::option::Option<lastmove::Int>> { lastmove::josephus::Josephus::step_removing(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> lastmove::Result<lastmove::josephus::Seats> { lastmove::josephus::Josephus::table(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> lastmove::Result<lastmove::josephus::SurvivorTable> { lastmove::josephus::Josephus::survivor_table(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus) -> lastmove::Result<lastmove::Int> { lastmove::josephus::Josephus::survivor(a0) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::Int> { lastmove::josephus::Josephus::nth(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<lastmove::Int>>) -> lastmove::Result<std::vec::Vec<lastmove::Int>> { lastmove::josephus::Josephus::nth_each(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::Int> { lastmove::josephus::Josephus::when(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<lastmove::Int>>) -> lastmove::Result<std::vec::Vec<lastmove::Int>> { lastmove::josephus::Josephus::when_each(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Josephus, a1: &lastmove::josephus::Question, a2: lastmove::report::Format) -> lastmove::Result<lastmove::report::Report> { lastmove::josephus::Josephus::report(a0, a1, a2) } }
    { fn f() where lastmove::josephus::Permutation: std::marker::Send, lastmove::josephus::Permutation: std::marker::Sync, lastmove::josephus::Permutation: std::marker::Unpin, lastmove::josephus::Permutation: std::clone::Clone, lastmove::josephus::Permutation: std::fmt::Debug, lastmove::josephus::Permutation: std::cmp::PartialEq, lastmove::josephus::Permutation: std::cmp::Eq {} }
    { fn f(it: lastmove::josephus::Permutation) { if let lastmove::josephus::Permutation { .. } = it { } } }
    { fn f(a0: &lastmove::josephus::Permutation) -> u64 { lastmove::josephus::Permutation::people(a0) } }
    { fn f(a0: &lastmove::josephus::Permutation, a1: u64) -> std::option::Option<u64> { lastmove::josephus::Permutation::get(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Permutation) -> lastmove::josephus::Seats { lastmove::josephus::Permutation::seats(a0) } }
    { fn f<T: std::clone::Clone>(a0: &lastmove::josephus::Permutation, a1: &[T]) -> lastmove::Result<std::vec::Vec<T>> { lastmove::josephus::Permutation::apply(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Permutation) -> lastmove::Result<lastmove::josephus::Permutation> { lastmove::josephus::Permutation::inverse(a0) } }
    { fn f(a0: &lastmove::josephus::Permutation, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<lastmove::josephus::Permutation> { lastmove::josephus::Permutation::repeat(a0, a1) } }
    { fn f(a0: &lastmove::josephus::Permutation) -> lastmove::Result<lastmove::josephus::Cycles> { lastmove::josephus::Permutation::cycles(a0) } }
    { fn f() where lastmove::josephus::Method: std::marker::Send, lastmove::josephus::Method: std::marker::Sync, lastmove::josephus::Method: std::marker::Unpin, lastmove::josephus::Method: std::panic::UnwindSafe, lastmove::josephus::Method: std::panic::RefUnwindSafe, lastmove::josephus::Method: std::clone::Clone, lastmove::josephus::Method: std::marker::Copy, lastmove::josephus::Method: std::fmt::Debug, lastmove::josephus::Method: std::default::Default, lastmove::josephus::Method: std::cmp::PartialEq, lastmove::josephus::Method: std::cmp::Eq, lastmove::josephus::Method: std::hash::Hash, lastmove::josephus::Method: std::fmt::Display, lastmove::josephus::Method: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::josephus::Method = lastmove::josephus::Method::Auto; }
    { let _: lastmove::josephus::Method = lastmove::josephus::Method::Recursive; }
    { let _: lastmove::josephus::Method = lastmove::josephus::Method::Table; }
    { let _: lastmove::josephus::Method = lastmove::josephus::Method::Array; }
    { let _: lastmove::josephus::Method = lastmove::josephus::Method::List; }
    { let _: lastmove::josephus::Method = lastmove::josephus::Method::Matrix; }
    { let _: lastmove::josephus::Method = lastmove::josephus::Method::Jump; }
    { let _: lastmove::josephus::Method = lastmove::josephus::Method::Tree; }
    { const _: &[lastmove::josephus::Method] = lastmove::josephus::Method::ALL; }
    { const fn f(a0: lastmove::josephus::Method) -> &'static str { lastmove::josephus::Method::name(a0) } }
    { fn f() where lastmove::josephus::Question: std::marker::Send, lastmove::josephus::Question: std::marker::Sync, lastmove::josephus::Question: std::marker::Unpin, lastmove::josephus::Question: std::panic::UnwindSafe, lastmove::josephus::Question: std::panic::RefUnwindSafe, lastmove::josephus::Question: std::clone::Clone, lastmove::josephus::Question: std::fmt::Debug, lastmove::josephus::Question: std::default::Default, lastmove::josephus::Question: std::cmp::PartialEq, lastmove::josephus::Question: std::cmp::Eq {} }
    { let _: lastmove::josephus::Question = lastmove::josephus::Question::Survivor; }
    { let _: lastmove::josephus::Question = lastmove::josephus::Question::Order; }
    { fn f(it: lastmove::josephus::Question) { if let lastmove::josephus::Question::Nth { 0: a0, .. } = it { let _: std::vec::Vec<lastmove::Int> = a0; } } }
    { fn f(it: lastmove::josephus::Question) { if let lastmove::josephus::Question::Last { 0: a0, .. } = it { let _: lastmove::Int = a0; } } }
    { fn f(it: lastmove::josephus::Question) { if let lastmove::josephus::Question::Remaining { 0: a0, .. } = it { let _: lastmove::Int = a0; } } }
    { fn f(it: lastmove::josephus::Question) { if let lastmove::josephus::Question::When { 0: a0, .. } = it { let _: std::vec::Vec<lastmove::Int> = a0; } } }
    { let _: lastmove::josephus::Question = lastmove::josephus::Question::Table; }
    { fn f(it: lastmove::josephus::Question) { if let lastmove::josephus::Question::Repeat { 0: a0, .. } = it { let _: lastmove::Int = a0; } } }
    { let _: lastmove::josephus::Question = lastmove::josephus::Question::Cycles; }
    { fn f(it: lastmove::josephus::Question) { if let lastmove::josephus::Question::Orbit { 0: a0, .. } = it { let _: lastmove::Int = a0; } } }
    { fn f(it: lastmove::josephus::Question) { if let lastmove::josephus::Question::StepSaving { 0: a0, .. } = it { let _: lastmove::Int = a0; } } }
    { fn f(it: lastmove::josephus::Question) { if let lastmove::josephus::Question::StepRemoving { 0: a0, .. } = it { let _: std::vec::Vec<lastmove::Int> = a0; } } }
    { fn f() where lastmove::josephus::Cycles: std::marker::Send, lastmove::josephus::Cycles: std::marker::Sync, lastmove::josephus::Cycles: std::marker::Unpin, lastmove::josephus::Cycles: std::panic::UnwindSafe, lastmove::josephus::Cycles: std::panic::RefUnwindSafe, lastmove::josephus::Cycles: std::clone::Clone, lastmove::josephus::Cycles: std::fmt::Debug, lastmove::josephus::Cycles: std::cmp::PartialEq, lastmove::josephus::Cycles: std::cmp::Eq {} }
    { fn f(it: lastmove::josephus::Cycles) { if let lastmove::josephus::Cycles { period: a0, cycle_lengths: a1, .. } = it { let _: lastmove::Int = a0; let _: std::vec::Vec<u64> = a1; } } }
    { fn f() where lastmove::josephus::Count: std::marker::Send, lastmove::josephus::Count: std::marker::Sync, lastmove::josephus::Count: std::marker::Unpin, lastmove::josephus::Count: std::panic::UnwindSafe, lastmove::josephus::Count: std::panic::RefUnwindSafe, lastmove::josephus::Count: std::clone::Clone, lastmove::josephus::Count: std::fmt::Debug, lastmove::josephus::Count: std::cmp::PartialEq, lastmove::josephus::Count: std::cmp::Eq {} }
    { fn f(it: lastmove::josephus::Count) { if let lastmove::josephus::Count { counter: a0, length: a1, reverse: a2, .. } = it { let _: u64 = a0; let _: lastmove::Int = a1; let _: bool = a2; } } }
    { fn f() where lastmove::josephus::Round: std::marker::Send, lastmove::josephus::Round: std::marker::Sync, lastmove::josephus::Round: std::marker::Unpin, lastmove::josephus::Round: std::panic::UnwindSafe, lastmove::josephus::Round: std::panic::RefUnwindSafe, lastmove::josephus::Round: std::clone::Clone, lastmove::josephus::Round: std::fmt::Debug, lastmove::josephus::Round: std::cmp::PartialEq, lastmove::josephus::Round: std::cmp::Eq {} }
    { fn f(it: lastmove::josephus::Round) { if let lastmove::josephus::Round { turn: a0, count: a1, leaver: a2, remaining: a3, .. } = it { let _: u64 = a0; let _: std::option::Option<lastmove::josephus::Count> = a1; let _: u64 = a2; let _: u64 = a3; } } }
    { fn f() where lastmove::josephus::Rounds: std::marker::Send, lastmove::josephus::Rounds: std::marker::Sync, lastmove::josephus::Rounds: std::marker::Unpin, lastmove::josephus::Rounds: std::iter::Iterator<Item = std::result::Result<lastmove::josephus::Round, lastmove::Error>,>, lastmove::josephus::Rounds: std::iter::FusedIterator, lastmove::josephus::Rounds: std::fmt::Debug {} }
    { fn f(it: lastmove::josephus::Rounds) { if let lastmove::josephus::Rounds { .. } = it { } } }
    { fn f() where lastmove::josephus::Seats: std::marker::Send, lastmove::josephus::Seats: std::marker::Sync, lastmove::josephus::Seats: std::marker::Unpin, lastmove::josephus::Seats: std::iter::Iterator<Item = std::result::Result<lastmove::Int, lastmove::Error>,>, lastmove::josephus::Seats: std::iter::FusedIterator, lastmove::josephus::Seats: std::fmt::Debug {} }
    { fn f(it: lastmove::josephus::Seats) { if let lastmove::josephus::Seats { .. } = it { } } }
    { fn f<'s>(a0: &'s lastmove::josephus::Seats) -> &'s lastmove::Int { lastmove::josephus::Seats::total(a0) } }
    { fn f(a0: &lastmove::josephus::Seats) -> lastmove::Result<()> { lastmove::josephus::Seats::check_whole(a0) } }
    { fn f(a0: &mut lastmove::josephus::Seats, a1: &mut [u64]) -> lastmove::Result<usize> { lastmove::josephus::Seats::fill(a0, a1) } }
    { fn f(a0: lastmove::josephus::Seats) -> lastmove::Result<std::vec::Vec<lastmove::Int>> { lastmove::josephus::Seats::into_vec(a0) } }
    { fn f() where lastmove::josephus::Holder: std::marker::Send, lastmove::josephus::Holder: std::marker::Sync, lastmove::josephus::Holder: std::marker::Unpin, lastmove::josephus::Holder: std::panic::UnwindSafe, lastmove::josephus::Holder: std::panic::RefUnwindSafe, lastmove::josephus::Holder: std::clone::Clone, lastmove::josephus::Holder: std::marker::Copy, lastmove::josephus::Holder: std::fmt::Debug, lastmove::josephus::Holder: std::default::Default, lastmove::josephus::Holder: std::cmp::PartialEq, lastmove::josephus::Holder: std::cmp::Eq, lastmove::josephus::Holder: std::hash::Hash, lastmove::josephus::Holder: std::fmt::Display, lastmove::josephus::Holder: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::josephus::Holder = lastmove::josephus::Holder::Leaver; }
    { let _: lastmove::josephus::Holder = lastmove::josephus::Holder::Counter; }
    { const _: &[lastmove::josephus::Holder] = lastmove::josephus::Holder::ALL; }
    { const fn f(a0: lastmove::josephus::Holder) -> &'static str { lastmove::josephus::Holder::name(a0) } }
    { fn f() where lastmove::josephus::Steps: std::marker::Send, lastmove::josephus::Steps: std::marker::Sync, lastmove::josephus::Steps: std::marker::Unpin, lastmove::josephus::Steps: std::panic::UnwindSafe, lastmove::josephus::Steps: std::panic::RefUnwindSafe, lastmove::josephus::Steps: std::clone::Clone, lastmove::josephus::Steps: std::fmt::Debug, lastmove::josephus::Steps: std::cmp::PartialEq, lastmove::josephus::Steps: std::cmp::Eq, lastmove::josephus::Steps: std::str::FromStr<Err = lastmove::Error,> {} }
    { fn f(it: lastmove::josephus::Steps) { if let lastmove::josephus::Steps::List { 0: a0, .. } = it { let _: std::vec::Vec<lastmove::Int> = a0; } } }
    { let _: lastmove::josephus::Steps = lastmove::josephus::Steps::Naturals; }
    { let _: lastmove::josephus::Steps = lastmove::josephus::Steps::Primes; }
    { let _: lastmove::josephus::Steps = lastmove::josephus::Steps::Composites; }
    { fn f(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<lastmove::Int>>) -> lastmove::josephus::Steps { lastmove::josephus::Steps::list(a0) } }
    { fn f() where lastmove::josephus::SurvivorTable: std::marker::Send, lastmove::josephus::SurvivorTable: std::marker::Sync, lastmove::josephus::SurvivorTable: std::marker::Unpin, lastmove::josephus::SurvivorTable: std::panic::UnwindSafe, lastmove::josephus::SurvivorTable: std::panic::RefUnwindSafe, lastmove::josephus::SurvivorTable: std::clone::Clone, lastmove::josephus::SurvivorTable: std::fmt::Debug, lastmove::josephus::SurvivorTable: std::cmp::PartialEq, lastmove::josephus::SurvivorTable: std::cmp::Eq {} }
    { fn f(it: lastmove::josephus::SurvivorTable) { if let lastmove::josephus::SurvivorTable { .. } = it { } } }
    { fn f(a0: &lastmove::josephus::SurvivorTable) -> u64 { lastmove::josephus::SurvivorTable::people(a0) } }
    { fn f(a0: &lastmove::josephus::SurvivorTable, a1: u64) -> std::option::Option<u64> { lastmove::josephus::SurvivorTable::survivor(a0, a1) } }
    { fn f() where lastmove::limits::Limit: std::marker::Send, lastmove::limits::Limit: std::marker::Sync, lastmove::limits::Limit: std::marker::Unpin, lastmove::limits::Limit: std::panic::UnwindSafe, lastmove::limits::Limit: std::panic::RefUnwindSafe, lastmove::limits::Limit: std::clone::Clone, lastmove::limits::Limit: std::marker::Copy, lastmove::limits::Limit: std::fmt::Debug, lastmove::limits::Limit: std::cmp::PartialEq, lastmove::limits::Limit: std::cmp::Eq, lastmove::limits::Limit: std::hash::Hash {} }
    { fn f(it: lastmove::limits::Limit) { if let lastmove::limits::Limit { .. } = it { } } }
    { const fn f(a0: lastmove::limits::Limit) -> &'static str { lastmove::limits::Limit::name(a0) } }
    { const fn f(a0: lastmove::limits::Limit) -> u64 { lastmove::limits::Limit::value(a0) } }
    { const fn f(a0: lastmove::limits::Limit) -> &'static str { lastmove::limits::Limit::meaning(a0) } }
    { const _: lastmove::limits::Limit = lastmove::limits::MEMORY; }
    { const _: lastmove::limits::Limit = lastmove::limits::WORK; }
    { const _: lastmove::limits::Limit = lastmove::limits::CASE_LENGTH; }
    { const _: lastmove::limits::Limit = lastmove::limits::EXTRA_OUTPUT; }
    { const _: lastmove::limits::Limit = lastmove::limits::FILE_SIZE; }
    { const _: lastmove::limits::Limit = lastmove::limits::GRID_CELLS; }
    { fn f() -> impl std::iter::Iterator<Item = lastmove::limits::Limit> { lastmove::limits::all() } }
    { fn f(a0: &str, a1: &str) -> lastmove::Result<std::vec::Vec<lastmove::Int>> { lastmove::parse::list(a0, a1) } }
    { fn f(a0: &str, a1: &str) -> lastmove::Result<std::ops::RangeInclusive<lastmove::Int>> { lastmove::parse::range(a0, a1) } }
    { fn f(a0: &str, a1: &str) -> lastmove::Result<std::vec::Vec<lastmove::Int>> { lastmove::parse::values(a0, a1) } }
    { fn f() where lastmove::parse::NameList: std::marker::Send, lastmove::parse::NameList: std::marker::Sync, lastmove::parse::NameList: std::marker::Unpin, lastmove::parse::NameList: std::panic::UnwindSafe, lastmove::parse::NameList: std::panic::RefUnwindSafe, lastmove::parse::NameList: std::clone::Clone, lastmove::parse::NameList: std::fmt::Debug {} }
    { fn f(it: lastmove::parse::NameList) { if let lastmove::parse::NameList { .. } = it { } } }
    { fn f<'s>(a0: &'s lastmove::parse::NameList) -> &'s [std::string::String] { lastmove::parse::NameList::names(a0) } }
    { fn f(a0: lastmove::parse::NameList) -> std::vec::Vec<std::string::String> { lastmove::parse::NameList::into_names(a0) } }
    { fn f(a0: &lastmove::parse::NameList) -> std::string::String { lastmove::parse::NameList::summary(a0) } }
    { fn f<'s>(a0: &'s lastmove::parse::NameList) -> &'s [std::string::String] { lastmove::parse::NameList::notes(a0) } }
    { fn f() where lastmove::parse::NameReader: std::marker::Send, lastmove::parse::NameReader: std::marker::Sync, lastmove::parse::NameReader: std::marker::Unpin, lastmove::parse::NameReader: std::panic::UnwindSafe, lastmove::parse::NameReader: std::panic::RefUnwindSafe, lastmove::parse::NameReader: std::clone::Clone, lastmove::parse::NameReader: std::fmt::Debug, lastmove::parse::NameReader: std::default::Default {} }
    { fn f(it: lastmove::parse::NameReader) { if let lastmove::parse::NameReader { .. } = it { } } }
    { fn f() -> lastmove::parse::NameReader { lastmove::parse::NameReader::new() } }
    { fn f(a0: lastmove::parse::NameReader, a1: impl std::convert::Into<std::string::String>) -> lastmove::parse::NameReader { lastmove::parse::NameReader::column(a0, a1) } }
    { fn f(a0: lastmove::parse::NameReader, a1: bool) -> lastmove::parse::NameReader { lastmove::parse::NameReader::header(a0, a1) } }
    { fn f(a0: &lastmove::parse::NameReader, a1: &str) -> lastmove::Result<lastmove::parse::NameList> { lastmove::parse::NameReader::read(a0, a1) } }
    { fn f(a0: &str, a1: &lastmove::Int) -> lastmove::Result<u64> { lastmove::parse::bound(a0, a1) } }
    { fn f(a0: &str, a1: &str) -> lastmove::Result<lastmove::Int> { lastmove::parse::number(a0, a1) } }
    { fn f() where lastmove::parse::Comma: std::marker::Send, lastmove::parse::Comma: std::marker::Sync, lastmove::parse::Comma: std::marker::Unpin, lastmove::parse::Comma: std::panic::UnwindSafe, lastmove::parse::Comma: std::panic::RefUnwindSafe, lastmove::parse::Comma: std::clone::Clone, lastmove::parse::Comma: std::marker::Copy, lastmove::parse::Comma: std::fmt::Debug, lastmove::parse::Comma: std::cmp::PartialEq, lastmove::parse::Comma: std::cmp::Eq, lastmove::parse::Comma: std::hash::Hash, lastmove::parse::Comma: std::fmt::Display, lastmove::parse::Comma: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::parse::Comma = lastmove::parse::Comma::Separates; }
    { let _: lastmove::parse::Comma = lastmove::parse::Comma::Groups; }
    { const _: &[lastmove::parse::Comma] = lastmove::parse::Comma::ALL; }
    { const fn f(a0: lastmove::parse::Comma) -> &'static str { lastmove::parse::Comma::name(a0) } }
    { fn f() where lastmove::parse::NumberReader: std::marker::Send, lastmove::parse::NumberReader: std::marker::Sync, lastmove::parse::NumberReader: std::marker::Unpin, lastmove::parse::NumberReader: std::panic::UnwindSafe, lastmove::parse::NumberReader: std::panic::RefUnwindSafe, lastmove::parse::NumberReader: std::clone::Clone, lastmove::parse::NumberReader: std::fmt::Debug, lastmove::parse::NumberReader: std::default::Default {} }
    { fn f(it: lastmove::parse::NumberReader) { if let lastmove::parse::NumberReader { .. } = it { } } }
    { fn f() -> lastmove::parse::NumberReader { lastmove::parse::NumberReader::new() } }
    { fn f(a0: lastmove::parse::NumberReader, a1: lastmove::parse::Comma) -> lastmove::parse::NumberReader { lastmove::parse::NumberReader::comma(a0, a1) } }
    { fn f(a0: lastmove::parse::NumberReader, a1: bool) -> lastmove::parse::NumberReader { lastmove::parse::NumberReader::counted(a0, a1) } }
    { fn f(a0: lastmove::parse::NumberReader, a1: impl std::convert::Into<std::string::String>) -> lastmove::parse::NumberReader { lastmove::parse::NumberReader::column(a0, a1) } }
    { fn f(a0: &lastmove::parse::NumberReader, a1: impl std::io::Read, a2: impl std::ops::FnMut(i64) -> lastmove::Result<()>) -> lastmove::Result<std::vec::Vec<std::string::String>> { lastmove::parse::NumberReader::read(a0, a1, a2) } }
    { fn f(a0: &lastmove::parse::NumberReader, a1: impl std::io::Read, a2: impl std::ops::FnMut(lastmove::Int) -> lastmove::Result<()>) -> lastmove::Result<std::vec::Vec<std::string::String>> { lastmove::parse::NumberReader::read_any_size(a0, a1, a2) } }
    { fn f() where lastmove::pick::PickBuilder: std::marker::Send, lastmove::pick::PickBuilder: std::marker::Sync, lastmove::pick::PickBuilder: std::marker::Unpin, lastmove::pick::PickBuilder: std::clone::Clone, lastmove::pick::PickBuilder: std::fmt::Debug {} }
    { fn f(it: lastmove::pick::PickBuilder) { if let lastmove::pick::PickBuilder { .. } = it { } } }
    { fn f(a0: lastmove::pick::PickBuilder, a1: lastmove::pick::Score) -> lastmove::pick::PickBuilder { lastmove::pick::PickBuilder::score(a0, a1) } }
    { fn f(a0: lastmove::pick::PickBuilder, a1: lastmove::pick::Opponent) -> lastmove::pick::PickBuilder { lastmove::pick::PickBuilder::opponent(a0, a1) } }
    { fn f(a0: lastmove::pick::PickBuilder, a1: lastmove::pick::Method) -> lastmove::pick::PickBuilder { lastmove::pick::PickBuilder::method(a0, a1) } }
    { fn f(a0: lastmove::pick::PickBuilder, a1: lastmove::Control) -> lastmove::pick::PickBuilder { lastmove::pick::PickBuilder::control(a0, a1) } }
    { fn f(a0: &mut lastmove::pick::PickBuilder, a1: i64) -> lastmove::Result<()> { lastmove::pick::PickBuilder::push(a0, a1) } }
    { fn f(a0: lastmove::pick::PickBuilder) -> lastmove::Result<lastmove::pick::Pick> { lastmove::pick::PickBuilder::build(a0) } }
    { fn f() where lastmove::pick::Method: std::marker::Send, lastmove::pick::Method: std::marker::Sync, lastmove::pick::Method: std::marker::Unpin, lastmove::pick::Method: std::panic::UnwindSafe, lastmove::pick::Method: std::panic::RefUnwindSafe, lastmove::pick::Method: std::clone::Clone, lastmove::pick::Method: std::marker::Copy, lastmove::pick::Method: std::fmt::Debug, lastmove::pick::Method: std::default::Default, lastmove::pick::Method: std::cmp::PartialEq, lastmove::pick::Method: std::cmp::Eq, lastmove::pick::Method: std::hash::Hash, lastmove::pick::Method: std::fmt::Display, lastmove::pick::Method: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::pick::Method = lastmove::pick::Method::Auto; }
    { let _: lastmove::pick::Method = lastmove::pick::Method::Table; }
    { let _: lastmove::pick::Method = lastmove::pick::Method::Fuse; }
    { const _: &[lastmove::pick::Method] = lastmove::pick::Method::ALL; }
    { const fn f(a0: lastmove::pick::Method) -> &'static str { lastmove::pick::Method::name(a0) } }
    { fn f() where lastmove::pick::Opponent: std::marker::Send, lastmove::pick::Opponent: std::marker::Sync, lastmove::pick::Opponent: std::marker::Unpin, lastmove::pick::Opponent: std::panic::UnwindSafe, lastmove::pick::Opponent: std::panic::RefUnwindSafe, lastmove::pick::Opponent: std::clone::Clone, lastmove::pick::Opponent: std::marker::Copy, lastmove::pick::Opponent: std::fmt::Debug, lastmove::pick::Opponent: std::default::Default, lastmove::pick::Opponent: std::cmp::PartialEq, lastmove::pick::Opponent: std::cmp::Eq, lastmove::pick::Opponent: std::hash::Hash, lastmove::pick::Opponent: std::fmt::Display, lastmove::pick::Opponent: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::pick::Opponent = lastmove::pick::Opponent::Perfect; }
    { let _: lastmove::pick::Opponent = lastmove::pick::Opponent::Cooperative; }
    { let _: lastmove::pick::Opponent = lastmove::pick::Opponent::Greedy; }
    { const _: &[lastmove::pick::Opponent] = lastmove::pick::Opponent::ALL; }
    { const fn f(a0: lastmove::pick::Opponent) -> &'static str { lastmove::pick::Opponent::name(a0) } }
    { fn f() where lastmove::pick::Player: std::marker::Send, lastmove::pick::Player: std::marker::Sync, lastmove::pick::Player: std::marker::Unpin, lastmove::pick::Player: std::panic::UnwindSafe, lastmove::pick::Player: std::panic::RefUnwindSafe, lastmove::pick::Player: std::clone::Clone, lastmove::pick::Player: std::marker::Copy, lastmove::pick::Player: std::fmt::Debug, lastmove::pick::Player: std::cmp::PartialEq, lastmove::pick::Player: std::cmp::Eq, lastmove::pick::Player: std::hash::Hash, lastmove::pick::Player: std::fmt::Display, lastmove::pick::Player: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::pick::Player = lastmove::pick::Player::First; }
    { let _: lastmove::pick::Player = lastmove::pick::Player::Second; }
    { fn f(it: lastmove::pick::Player) { let (lastmove::pick::Player::First { .. } | lastmove::pick::Player::Second { .. }) = it; } }
    { const _: &[lastmove::pick::Player] = lastmove::pick::Player::ALL; }
    { const fn f(a0: lastmove::pick::Player) -> &'static str { lastmove::pick::Player::name(a0) } }
    { fn f() where lastmove::pick::Question: std::marker::Send, lastmove::pick::Question: std::marker::Sync, lastmove::pick::Question: std::marker::Unpin, lastmove::pick::Question: std::panic::UnwindSafe, lastmove::pick::Question: std::panic::RefUnwindSafe, lastmove::pick::Question: std::clone::Clone, lastmove::pick::Question: std::fmt::Debug, lastmove::pick::Question: std::default::Default, lastmove::pick::Question: std::cmp::PartialEq, lastmove::pick::Question: std::cmp::Eq {} }
    { let _: lastmove::pick::Question = lastmove::pick::Question::Summary; }
    { let _: lastmove::pick::Question = lastmove::pick::Question::Totals; }
    { let _: lastmove::pick::Question = lastmove::pick::Question::Winner; }
    { let _: lastmove::pick::Question = lastmove::pick::Question::Margin; }
    { let _: lastmove::pick::Question = lastmove::pick::Question::Openings; }
    { let _: lastmove::pick::Question = lastmove::pick::Question::Line; }
    { fn f() where lastmove::pick::Score: std::marker::Send, lastmove::pick::Score: std::marker::Sync, lastmove::pick::Score: std::marker::Unpin, lastmove::pick::Score: std::panic::UnwindSafe, lastmove::pick::Score: std::panic::RefUnwindSafe, lastmove::pick::Score: std::clone::Clone, lastmove::pick::Score: std::marker::Copy, lastmove::pick::Score: std::fmt::Debug, lastmove::pick::Score: std::cmp::PartialEq, lastmove::pick::Score: std::cmp::Eq, lastmove::pick::Score: std::hash::Hash, lastmove::pick::Score: std::fmt::Display, lastmove::pick::Score: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::pick::Score = lastmove::pick::Score::Odd; }
    { let _: lastmove::pick::Score = lastmove::pick::Score::Sum; }
    { const _: &[lastmove::pick::Score] = lastmove::pick::Score::ALL; }
    { const fn f(a0: lastmove::pick::Score) -> &'static str { lastmove::pick::Score::name(a0) } }
    { const fn f(a0: lastmove::pick::Score, a1: i64) -> i64 { lastmove::pick::Score::points(a0, a1) } }
    { fn f() where lastmove::pick::Shape: std::marker::Send, lastmove::pick::Shape: std::marker::Sync, lastmove::pick::Shape: std::marker::Unpin, lastmove::pick::Shape: std::panic::UnwindSafe, lastmove::pick::Shape: std::panic::RefUnwindSafe, lastmove::pick::Shape: std::clone::Clone, lastmove::pick::Shape: std::marker::Copy, lastmove::pick::Shape: std::fmt::Debug, lastmove::pick::Shape: std::cmp::PartialEq, lastmove::pick::Shape: std::cmp::Eq, lastmove::pick::Shape: std::hash::Hash, lastmove::pick::Shape: std::fmt::Display, lastmove::pick::Shape: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::pick::Shape = lastmove::pick::Shape::Ring; }
    { let _: lastmove::pick::Shape = lastmove::pick::Shape::Row; }
    { const _: &[lastmove::pick::Shape] = lastmove::pick::Shape::ALL; }
    { const fn f(a0: lastmove::pick::Shape) -> &'static str { lastmove::pick::Shape::name(a0) } }
    { fn f() where lastmove::pick::Winner: std::marker::Send, lastmove::pick::Winner: std::marker::Sync, lastmove::pick::Winner: std::marker::Unpin, lastmove::pick::Winner: std::panic::UnwindSafe, lastmove::pick::Winner: std::panic::RefUnwindSafe, lastmove::pick::Winner: std::clone::Clone, lastmove::pick::Winner: std::marker::Copy, lastmove::pick::Winner: std::fmt::Debug, lastmove::pick::Winner: std::cmp::PartialEq, lastmove::pick::Winner: std::cmp::Eq, lastmove::pick::Winner: std::hash::Hash, lastmove::pick::Winner: std::fmt::Display, lastmove::pick::Winner: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::pick::Winner = lastmove::pick::Winner::First; }
    { let _: lastmove::pick::Winner = lastmove::pick::Winner::Second; }
    { let _: lastmove::pick::Winner = lastmove::pick::Winner::Draw; }
    { fn f(it: lastmove::pick::Winner) { let (lastmove::pick::Winner::First { .. } | lastmove::pick::Winner::Second { .. } | lastmove::pick::Winner::Draw { .. }) = it; } }
    { const _: &[lastmove::pick::Winner] = lastmove::pick::Winner::ALL; }
    { const fn f(a0: lastmove::pick::Winner) -> &'static str { lastmove::pick::Winner::name(a0) } }
    { fn f(a0: i128) -> lastmove::pick::Winner { lastmove::pick::Winner::of_margin(a0) } }
    { fn f() where lastmove::pick::Pick: std::marker::Send, lastmove::pick::Pick: std::marker::Sync, lastmove::pick::Pick: std::marker::Unpin, lastmove::pick::Pick: std::clone::Clone, lastmove::pick::Pick: std::fmt::Debug {} }
    { fn f(it: lastmove::pick::Pick) { if let lastmove::pick::Pick { .. } = it { } } }
    { fn f(a0: &lastmove::pick::Pick, a1: &lastmove::pick::Question) -> lastmove::Result<lastmove::draw::Picture> { lastmove::pick::Pick::draw(a0, a1) } }
    { fn f(a0: &lastmove::pick::Pick, a1: &lastmove::pick::Question) -> lastmove::Result<lastmove::explain::Explanation> { lastmove::pick::Pick::explain(a0, a1) } }
    { fn f(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<lastmove::Int>>) -> lastmove::pick::PickBuilder { lastmove::pick::Pick::ring(a0) } }
    { fn f(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<lastmove::Int>>) -> lastmove::pick::PickBuilder { lastmove::pick::Pick::row(a0) } }
    { fn f(a0: lastmove::pick::Shape, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<lastmove::Int>>) -> lastmove::pick::PickBuilder { lastmove::pick::Pick::builder(a0, a1) } }
    { fn f(a0: &lastmove::pick::Pick) -> lastmove::pick::Shape { lastmove::pick::Pick::shape(a0) } }
    { fn f<'s>(a0: &'s lastmove::pick::Pick) -> &'s [i64] { lastmove::pick::Pick::values(a0) } }
    { fn f(a0: &lastmove::pick::Pick) -> lastmove::pick::Score { lastmove::pick::Pick::score(a0) } }
    { fn f(a0: &lastmove::pick::Pick) -> lastmove::pick::Opponent { lastmove::pick::Pick::opponent(a0) } }
    { fn f(a0: &lastmove::pick::Pick) -> lastmove::pick::Method { lastmove::pick::Pick::method(a0) } }
    { fn f<'s>(a0: &'s lastmove::pick::Pick) -> &'s lastmove::Control { lastmove::pick::Pick::control(a0) } }
    { fn f(a0: &lastmove::pick::Pick, a1: lastmove::Control) -> lastmove::pick::Pick { lastmove::pick::Pick::with_control(a0, a1) } }
    { fn f(a0: &lastmove::pick::Pick, a1: lastmove::pick::Opponent) -> lastmove::pick::Pick { lastmove::pick::Pick::with_opponent(a0, a1) } }
    { fn f(a0: &lastmove::pick::Pick) -> lastmove::Result<lastmove::pick::Openings> { lastmove::pick::Pick::openings(a0) } }
    { fn f(a0: &lastmove::pick::Pick) -> lastmove::Result<u64> { lastmove::pick::Pick::winning_openings(a0) } }
    { fn f(a0: &lastmove::pick::Pick) -> lastmove::Result<lastmove::pick::Totals> { lastmove::pick::Pick::totals(a0) } }
    { fn f(a0: &lastmove::pick::Pick) -> lastmove::Result<lastmove::pick::Winner> { lastmove::pick::Pick::winner(a0) } }
    { fn f(a0: &lastmove::pick::Pick) -> lastmove::Result<i128> { lastmove::pick::Pick::margin(a0) } }
    { fn f(a0: &lastmove::pick::Pick) -> lastmove::Result<std::vec::Vec<u64>> { lastmove::pick::Pick::line(a0) } }
    { fn f(a0: &lastmove::pick::Pick) -> lastmove::pick::Position { lastmove::pick::Pick::start(a0) } }
    { fn f(a0: &lastmove::pick::Pick, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<lastmove::Int>>) -> lastmove::Result<lastmove::pick::Position> { lastmove::pick::Pick::position(a0, a1) } }
    { fn f(a0: &lastmove::pick::Pick, a1: &lastmove::pick::Question, a2: lastmove::report::Format) -> lastmove::Result<lastmove::report::Report> { lastmove::pick::Pick::report(a0, a1, a2) } }
    { fn f() where lastmove::pick::Move: std::marker::Send, lastmove::pick::Move: std::marker::Sync, lastmove::pick::Move: std::marker::Unpin, lastmove::pick::Move: std::panic::UnwindSafe, lastmove::pick::Move: std::panic::RefUnwindSafe, lastmove::pick::Move: std::clone::Clone, lastmove::pick::Move: std::marker::Copy, lastmove::pick::Move: std::fmt::Debug, lastmove::pick::Move: std::cmp::PartialEq, lastmove::pick::Move: std::cmp::Eq, lastmove::pick::Move: std::hash::Hash {} }
    { fn f(it: lastmove::pick::Move) { if let lastmove::pick::Move { seat: a0, margin: a1, .. } = it { let _: u64 = a0; let _: i128 = a1; } } }
    { fn f(a0: &lastmove::pick::Move) -> lastmove::pick::Winner { lastmove::pick::Move::winner(a0) } }
    { fn f() where lastmove::pick::Openings: std::marker::Send, lastmove::pick::Openings: std::marker::Sync, lastmove::pick::Openings: std::marker::Unpin, lastmove::pick::Openings: std::panic::UnwindSafe, lastmove::pick::Openings: std::panic::RefUnwindSafe, lastmove::pick::Openings: std::clone::Clone, lastmove::pick::Openings: std::fmt::Debug, lastmove::pick::Openings: std::cmp::PartialEq, lastmove::pick::Openings: std::cmp::Eq {} }
    { fn f(it: lastmove::pick::Openings) { if let lastmove::pick::Openings { .. } = it { } } }
    { fn f<'s>(a0: &'s lastmove::pick::Openings) -> &'s [i128] { lastmove::pick::Openings::margins(a0) } }
    { fn f(a0: &lastmove::pick::Openings) -> impl std::iter::ExactSizeIterator<Item = lastmove::pick::Move> + std::iter::DoubleEndedIterator + std::clone::Clone { lastmove::pick::Openings::iter(a0) } }
    { fn f(a0: &lastmove::pick::Openings) -> impl std::iter::Iterator<Item = lastmove::pick::Move> + std::clone::Clone { lastmove::pick::Openings::winning(a0) } }
    { fn f(a0: &lastmove::pick::Openings) -> lastmove::pick::Move { lastmove::pick::Openings::best(a0) } }
    { fn f(a0: &lastmove::pick::Openings) -> lastmove::pick::Totals { lastmove::pick::Openings::totals(a0) } }
    { fn f() where lastmove::pick::Totals: std::marker::Send, lastmove::pick::Totals: std::marker::Sync, lastmove::pick::Totals: std::marker::Unpin, lastmove::pick::Totals: std::panic::UnwindSafe, lastmove::pick::Totals: std::panic::RefUnwindSafe, lastmove::pick::Totals: std::clone::Clone, lastmove::pick::Totals: std::marker::Copy, lastmove::pick::Totals: std::fmt::Debug, lastmove::pick::Totals: std::default::Default, lastmove::pick::Totals: std::cmp::PartialEq, lastmove::pick::Totals: std::cmp::Eq, lastmove::pick::Totals: std::hash::Hash {} }
    { fn f(it: lastmove::pick::Totals) { if let lastmove::pick::Totals { first: a0, second: a1, .. } = it { let _: i128 = a0; let _: i128 = a1; } } }
    { fn f(a0: &lastmove::pick::Totals) -> i128 { lastmove::pick::Totals::margin(a0) } }
    { fn f(a0: &lastmove::pick::Totals) -> lastmove::pick::Winner { lastmove::pick::Totals::winner(a0) } }
    { fn f() where lastmove::pick::Position: std::marker::Send, lastmove::pick::Position: std::marker::Sync, lastmove::pick::Position: std::marker::Unpin, lastmove::pick::Position: std::clone::Clone, lastmove::pick::Position: std::fmt::Debug {} }
    { fn f(it: lastmove::pick::Position) { if let lastmove::pick::Position { .. } = it { } } }
    { fn f<'s>(a0: &'s lastmove::pick::Position) -> &'s lastmove::pick::Pick { lastmove::pick::Position::game(a0) } }
    { fn f<'s>(a0: &'s lastmove::pick::Position) -> &'s [u64] { lastmove::pick::Position::taken(a0) } }
    { fn f(a0: &lastmove::pick::Position) -> impl std::iter::ExactSizeIterator<Item = u64> + std::iter::DoubleEndedIterator + std::clone::Clone { lastmove::pick::Position::remaining(a0) } }
    { fn f(a0: &lastmove::pick::Position) -> lastmove::pick::Totals { lastmove::pick::Position::scores(a0) } }
    { fn f(a0: &lastmove::pick::Position) -> std::option::Option<lastmove::pick::Player> { lastmove::pick::Position::turn(a0) } }
    { fn f(a0: &lastmove::pick::Position) -> std::vec::Vec<u64> { lastmove::pick::Position::legal_moves(a0) } }
    { fn f(a0: &mut lastmove::pick::Position, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::Result<()> { lastmove::pick::Position::play(a0, a1) } }
    { fn f(a0: &mut lastmove::pick::Position) -> std::option::Option<u64> { lastmove::pick::Position::undo(a0) } }
    { fn f(a0: &lastmove::pick::Position) -> lastmove::Result<std::vec::Vec<lastmove::pick::Move>> { lastmove::pick::Position::moves(a0) } }
    { fn f(a0: &lastmove::pick::Position) -> lastmove::Result<std::vec::Vec<u64>> { lastmove::pick::Position::best_moves(a0) } }
    { fn f(a0: &lastmove::pick::Position) -> lastmove::Result<i128> { lastmove::pick::Position::margin(a0) } }
    { fn f(a0: &lastmove::pick::Position) -> lastmove::Result<std::vec::Vec<u64>> { lastmove::pick::Position::line(a0) } }
    { fn f() where lastmove::pick::RowStream: std::marker::Send, lastmove::pick::RowStream: std::marker::Sync, lastmove::pick::RowStream: std::marker::Unpin, lastmove::pick::RowStream: std::clone::Clone, lastmove::pick::RowStream: std::fmt::Debug {} }
    { fn f(it: lastmove::pick::RowStream) { if let lastmove::pick::RowStream { .. } = it { } } }
    { fn f(a0: lastmove::pick::Score) -> lastmove::pick::RowStream { lastmove::pick::RowStream::new(a0) } }
    { fn f(a0: lastmove::pick::RowStream, a1: lastmove::Control) -> lastmove::pick::RowStream { lastmove::pick::RowStream::control(a0, a1) } }
    { fn f(a0: &mut lastmove::pick::RowStream, a1: i64) -> lastmove::Result<()> { lastmove::pick::RowStream::push(a0, a1) } }
    { fn f(a0: &lastmove::pick::RowStream) -> lastmove::pick::Score { lastmove::pick::RowStream::score(a0) } }
    { fn f(a0: &lastmove::pick::RowStream) -> u64 { lastmove::pick::RowStream::count(a0) } }
    { fn f(a0: &lastmove::pick::RowStream) -> lastmove::Result<lastmove::pick::Openings> { lastmove::pick::RowStream::openings(a0) } }
    { fn f(a0: &lastmove::pick::RowStream) -> lastmove::Result<u64> { lastmove::pick::RowStream::winning_openings(a0) } }
    { fn f(a0: &lastmove::pick::RowStream) -> lastmove::Result<lastmove::pick::Totals> { lastmove::pick::RowStream::totals(a0) } }
    { fn f(a0: &lastmove::pick::RowStream) -> lastmove::Result<lastmove::pick::Winner> { lastmove::pick::RowStream::winner(a0) } }
    { fn f(a0: &lastmove::pick::RowStream) -> lastmove::Result<i128> { lastmove::pick::RowStream::margin(a0) } }
    { fn f(a0: &lastmove::pick::RowStream, a1: &lastmove::pick::Question, a2: lastmove::report::Format) -> lastmove::Result<lastmove::report::Report> { lastmove::pick::RowStream::report(a0, a1, a2) } }
    { fn f() where lastmove::play::Ending: std::marker::Send, lastmove::play::Ending: std::marker::Sync, lastmove::play::Ending: std::marker::Unpin, lastmove::play::Ending: std::panic::UnwindSafe, lastmove::play::Ending: std::panic::RefUnwindSafe, lastmove::play::Ending: std::clone::Clone, lastmove::play::Ending: std::fmt::Debug, lastmove::play::Ending: std::cmp::PartialEq, lastmove::play::Ending: std::cmp::Eq, lastmove::play::Ending: std::fmt::Display {} }
    { fn f(it: lastmove::play::Ending) { if let lastmove::play::Ending { .. } = it { } } }
    { fn f(a0: &lastmove::play::Ending) -> lastmove::play::Outcome { lastmove::play::Ending::outcome(a0) } }
    { fn f<'s>(a0: &'s lastmove::play::Ending) -> &'s [lastmove::play::Mistake] { lastmove::play::Ending::mistakes(a0) } }
    { fn f() where lastmove::play::Hint: std::marker::Send, lastmove::play::Hint: std::marker::Sync, lastmove::play::Hint: std::marker::Unpin, lastmove::play::Hint: std::panic::UnwindSafe, lastmove::play::Hint: std::panic::RefUnwindSafe, lastmove::play::Hint: std::clone::Clone, lastmove::play::Hint: std::fmt::Debug, lastmove::play::Hint: std::cmp::PartialEq, lastmove::play::Hint: std::cmp::Eq, lastmove::play::Hint: std::fmt::Display {} }
    { fn f(it: lastmove::play::Hint) { if let lastmove::play::Hint { .. } = it { } } }
    { fn f<'s>(a0: &'s lastmove::play::Hint) -> &'s lastmove::play::Move { lastmove::play::Hint::best(a0) } }
    { fn f(a0: &lastmove::play::Hint) -> lastmove::play::Outcome { lastmove::play::Hint::prospect(a0) } }
    { fn f() where lastmove::play::LegalMoves: std::marker::Send, lastmove::play::LegalMoves: std::marker::Sync, lastmove::play::LegalMoves: std::marker::Unpin, lastmove::play::LegalMoves: std::panic::UnwindSafe, lastmove::play::LegalMoves: std::panic::RefUnwindSafe, lastmove::play::LegalMoves: std::clone::Clone, lastmove::play::LegalMoves: std::fmt::Debug, lastmove::play::LegalMoves: std::default::Default, lastmove::play::LegalMoves: std::cmp::PartialEq, lastmove::play::LegalMoves: std::cmp::Eq {} }
    { fn f(it: lastmove::play::LegalMoves) { if let lastmove::play::LegalMoves { .. } = it { } } }
    { fn f<'s>(a0: &'s lastmove::play::LegalMoves) -> &'s [lastmove::play::Move] { lastmove::play::LegalMoves::moves(a0) } }
    { fn f(a0: &lastmove::play::LegalMoves) -> bool { lastmove::play::LegalMoves::more_moves(a0) } }
    { fn f() where lastmove::play::Mistake: std::marker::Send, lastmove::play::Mistake: std::marker::Sync, lastmove::play::Mistake: std::marker::Unpin, lastmove::play::Mistake: std::panic::UnwindSafe, lastmove::play::Mistake: std::panic::RefUnwindSafe, lastmove::play::Mistake: std::clone::Clone, lastmove::play::Mistake: std::fmt::Debug, lastmove::play::Mistake: std::cmp::PartialEq, lastmove::play::Mistake: std::cmp::Eq, lastmove::play::Mistake: std::fmt::Display {} }
    { fn f(it: lastmove::play::Mistake) { if let lastmove::play::Mistake { .. } = it { } } }
    { fn f(a0: &lastmove::play::Mistake) -> u64 { lastmove::play::Mistake::number(a0) } }
    { fn f<'s>(a0: &'s lastmove::play::Mistake) -> &'s lastmove::play::Move { lastmove::play::Mistake::played(a0) } }
    { fn f<'s>(a0: &'s lastmove::play::Mistake) -> &'s lastmove::play::Move { lastmove::play::Mistake::better(a0) } }
    { fn f() where lastmove::play::Move: std::marker::Send, lastmove::play::Move: std::marker::Sync, lastmove::play::Move: std::marker::Unpin, lastmove::play::Move: std::panic::UnwindSafe, lastmove::play::Move: std::panic::RefUnwindSafe, lastmove::play::Move: std::clone::Clone, lastmove::play::Move: std::fmt::Debug, lastmove::play::Move: std::cmp::PartialEq, lastmove::play::Move: std::cmp::Eq, lastmove::play::Move: std::fmt::Display {} }
    { fn f(it: lastmove::play::Move) { if let lastmove::play::Move { .. } = it { } } }
    { fn f(a0: &lastmove::play::Move) -> lastmove::play::Side { lastmove::play::Move::side(a0) } }
    { fn f(a0: &lastmove::play::Move) -> u64 { lastmove::play::Move::place(a0) } }
    { fn f<'s>(a0: &'s lastmove::play::Move) -> &'s str { lastmove::play::Move::description(a0) } }
    { fn f() where lastmove::play::Outcome: std::marker::Send, lastmove::play::Outcome: std::marker::Sync, lastmove::play::Outcome: std::marker::Unpin, lastmove::play::Outcome: std::panic::UnwindSafe, lastmove::play::Outcome: std::panic::RefUnwindSafe, lastmove::play::Outcome: std::clone::Clone, lastmove::play::Outcome: std::marker::Copy, lastmove::play::Outcome: std::fmt::Debug, lastmove::play::Outcome: std::cmp::PartialEq, lastmove::play::Outcome: std::cmp::Eq, lastmove::play::Outcome: std::cmp::PartialOrd, lastmove::play::Outcome: std::cmp::Ord, lastmove::play::Outcome: std::hash::Hash, lastmove::play::Outcome: std::fmt::Display, lastmove::play::Outcome: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::play::Outcome = lastmove::play::Outcome::Lose; }
    { let _: lastmove::play::Outcome = lastmove::play::Outcome::Draw; }
    { let _: lastmove::play::Outcome = lastmove::play::Outcome::Win; }
    { fn f(it: lastmove::play::Outcome) { let (lastmove::play::Outcome::Lose { .. } | lastmove::play::Outcome::Draw { .. } | lastmove::play::Outcome::Win { .. }) = it; } }
    { const _: &[lastmove::play::Outcome] = lastmove::play::Outcome::ALL; }
    { const fn f(a0: lastmove::play::Outcome) -> &'static str { lastmove::play::Outcome::name(a0) } }
    { fn f() where lastmove::play::Side: std::marker::Send, lastmove::play::Side: std::marker::Sync, lastmove::play::Side: std::marker::Unpin, lastmove::play::Side: std::panic::UnwindSafe, lastmove::play::Side: std::panic::RefUnwindSafe, lastmove::play::Side: std::clone::Clone, lastmove::play::Side: std::marker::Copy, lastmove::play::Side: std::fmt::Debug, lastmove::play::Side: std::cmp::PartialEq, lastmove::play::Side: std::cmp::Eq, lastmove::play::Side: std::hash::Hash, lastmove::play::Side: std::fmt::Display, lastmove::play::Side: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::play::Side = lastmove::play::Side::You; }
    { let _: lastmove::play::Side = lastmove::play::Side::Solver; }
    { fn f(it: lastmove::play::Side) { let (lastmove::play::Side::You { .. } | lastmove::play::Side::Solver { .. }) = it; } }
    { const _: &[lastmove::play::Side] = lastmove::play::Side::ALL; }
    { const fn f(a0: lastmove::play::Side) -> &'static str { lastmove::play::Side::name(a0) } }
    { fn f() where lastmove::play::Match: std::marker::Send, lastmove::play::Match: std::marker::Sync, lastmove::play::Match: std::marker::Unpin, lastmove::play::Match: std::clone::Clone, lastmove::play::Match: std::fmt::Debug, lastmove::play::Match: std::fmt::Display {} }
    { fn f(it: lastmove::play::Match) { if let lastmove::play::Match { .. } = it { } } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::iter::IntoIterator<Item: std::convert::Into<lastmove::Int>>, a2: lastmove::pick::Player) -> lastmove::Result<lastmove::play::Match> { lastmove::play::Match::divisor(a0, a1, a2) } }
    { fn f(a0: &lastmove::heap::Heap, a1: impl std::iter::IntoIterator<Item: std::convert::Into<lastmove::Int>>, a2: lastmove::pick::Player) -> lastmove::Result<lastmove::play::Match> { lastmove::play::Match::heap(a0, a1, a2) } }
    { fn f(a0: &lastmove::pick::Pick, a1: lastmove::pick::Player) -> lastmove::Result<lastmove::play::Match> { lastmove::play::Match::pick(a0, a1) } }
    { fn f(a0: &lastmove::play::Match, a1: lastmove::Control) -> lastmove::Result<lastmove::play::Match> { lastmove::play::Match::with_control(a0, a1) } }
    { fn f(a0: &lastmove::play::Match) -> std::string::String { lastmove::play::Match::rules(a0) } }
    { fn f(a0: &lastmove::play::Match) -> std::string::String { lastmove::play::Match::notation(a0) } }
    { fn f<'s>(a0: &'s lastmove::play::Match) -> std::option::Option<&'s [lastmove::Int]> { lastmove::play::Match::heaps(a0) } }
    { fn f<'s>(a0: &'s lastmove::play::Match) -> std::option::Option<&'s lastmove::pick::Position> { lastmove::play::Match::position(a0) } }
    { fn f(a0: &lastmove::play::Match) -> std::option::Option<lastmove::play::Side> { lastmove::play::Match::turn(a0) } }
    { fn f<'s>(a0: &'s lastmove::play::Match) -> &'s [lastmove::play::Move] { lastmove::play::Match::history(a0) } }
    { fn f(a0: &lastmove::play::Match) -> lastmove::play::Outcome { lastmove::play::Match::prospect(a0) } }
    { fn f(a0: &lastmove::play::Match) -> lastmove::Result<lastmove::play::LegalMoves> { lastmove::play::Match::legal_moves(a0) } }
    { fn f(a0: &mut lastmove::play::Match, a1: &str) -> lastmove::Result<lastmove::play::Move> { lastmove::play::Match::play(a0, a1) } }
    { fn f(a0: &mut lastmove::play::Match, a1: &str) -> lastmove::Result<lastmove::play::Move> { lastmove::play::Match::replay(a0, a1) } }
    { fn f(a0: &mut lastmove::play::Match) -> lastmove::Result<lastmove::play::Move> { lastmove::play::Match::reply(a0) } }
    { fn f(a0: &lastmove::play::Match) -> lastmove::Result<lastmove::play::Hint> { lastmove::play::Match::hint(a0) } }
    { fn f(a0: &mut lastmove::play::Match) -> std::option::Option<lastmove::play::Move> { lastmove::play::Match::undo(a0) } }
    { fn f(a0: &lastmove::play::Match) -> lastmove::Result<std::option::Option<lastmove::play::Ending>> { lastmove::play::Match::ending(a0) } }
    { fn f(it: lastmove::play::Player) -> lastmove::pick::Player { it } }
    { fn f(a0: &str) -> std::borrow::Cow<'_, str> { lastmove::report::printable(a0) } }
    { fn f(a0: &str) -> std::string::String { lastmove::report::csv_cell(a0) } }
    { fn f(a0: &str) -> std::string::String { lastmove::report::json_string(a0) } }
    { fn f() where lastmove::report::Format: std::marker::Send, lastmove::report::Format: std::marker::Sync, lastmove::report::Format: std::marker::Unpin, lastmove::report::Format: std::panic::UnwindSafe, lastmove::report::Format: std::panic::RefUnwindSafe, lastmove::report::Format: std::clone::Clone, lastmove::report::Format: std::marker::Copy, lastmove::report::Format: std::fmt::Debug, lastmove::report::Format: std::default::Default, lastmove::report::Format: std::cmp::PartialEq, lastmove::report::Format: std::cmp::Eq, lastmove::report::Format: std::hash::Hash, lastmove::report::Format: std::fmt::Display, lastmove::report::Format: std::str::FromStr<Err = lastmove::Error,> {} }
    { let _: lastmove::report::Format = lastmove::report::Format::Text; }
    { let _: lastmove::report::Format = lastmove::report::Format::Plain; }
    { let _: lastmove::report::Format = lastmove::report::Format::Json; }
    { let _: lastmove::report::Format = lastmove::report::Format::Csv; }
    { let _: lastmove::report::Format = lastmove::report::Format::Bfile; }
    { const _: &[lastmove::report::Format] = lastmove::report::Format::ALL; }
    { const fn f(a0: lastmove::report::Format) -> &'static str { lastmove::report::Format::name(a0) } }
    { fn f() where lastmove::report::Report: std::marker::Send, lastmove::report::Report: std::marker::Unpin, lastmove::report::Report: std::fmt::Debug {} }
    { fn f(it: lastmove::report::Report) { if let lastmove::report::Report { .. } = it { } } }
    { fn f(a0: &lastmove::report::Report) -> lastmove::report::Format { lastmove::report::Report::format(a0) } }
    { fn f(a0: lastmove::report::Report, a1: impl std::convert::Into<lastmove::Int>) -> lastmove::report::Report { lastmove::report::Report::offset(a0, a1) } }
    { fn f(a0: lastmove::report::Report, a1: &str) -> lastmove::report::Report { lastmove::report::Report::with_note(a0, a1) } }
    { fn f(a0: lastmove::report::Report, a1: &lastmove::explain::Explanation) -> lastmove::report::Report { lastmove::report::Report::with_explanation(a0, a1) } }
    { fn f(a0: lastmove::report::Report, a1: impl std::io::Write) -> lastmove::Result<()> { lastmove::report::Report::write(a0, a1) } }
    { fn f(a0: lastmove::report::Report) -> lastmove::Result<std::string::String> { lastmove::report::Report::into_string(a0) } }
    { fn f() where lastmove::Control: std::marker::Send, lastmove::Control: std::marker::Sync, lastmove::Control: std::marker::Unpin, lastmove::Control: std::clone::Clone, lastmove::Control: std::default::Default, lastmove::Control: std::fmt::Debug {} }
    { fn f(it: lastmove::Control) { if let lastmove::Control { .. } = it { } } }
    { fn f() -> lastmove::Control { lastmove::Control::new() } }
    { fn f(a0: lastmove::Control, a1: u64) -> lastmove::Control { lastmove::Control::max_work(a0, a1) } }
    { fn f(a0: lastmove::Control, a1: u64) -> lastmove::Control { lastmove::Control::max_memory(a0, a1) } }
    { fn f(a0: lastmove::Control, a1: usize) -> lastmove::Control { lastmove::Control::threads(a0, a1) } }
    { fn f(a0: lastmove::Control, a1: impl lastmove::Monitor + 'static) -> lastmove::Control { lastmove::Control::monitor(a0, a1) } }
    { fn f(a0: &lastmove::Control) -> usize { lastmove::Control::thread_count(a0) } }
    { fn f<T: >(a0: &lastmove::Control, a1: &str, a2: u64) -> lastmove::Result<std::vec::Vec<T>> { lastmove::Control::allocate(a0, a1, a2) } }
    { fn f<T: >(a0: &lastmove::Control, a1: &str, a2: &mut std::vec::Vec<T>, a3: T) -> lastmove::Result<()> { lastmove::Control::push(a0, a1, a2, a3) } }
    { struct Own; impl lastmove::Monitor for Own { fn update(self: &Own, progress: &lastmove::Progress) -> std::ops::ControlFlow<()> { loop {} }  } }
    { fn f() where lastmove::Progress: std::marker::Send, lastmove::Progress: std::marker::Sync, lastmove::Progress: std::marker::Unpin, lastmove::Progress: std::panic::UnwindSafe, lastmove::Progress: std::panic::RefUnwindSafe, lastmove::Progress: std::clone::Clone, lastmove::Progress: std::marker::Copy, lastmove::Progress: std::fmt::Debug {} }
    { fn f(it: lastmove::Progress) { if let lastmove::Progress { task: a0, done: a1, total: a2, .. } = it { let _: &'static str = a0; let _: u64 = a1; let _: std::option::Option<u64> = a2; } } }
    { fn f() where lastmove::Error: std::marker::Send, lastmove::Error: std::marker::Sync, lastmove::Error: std::marker::Unpin, lastmove::Error: std::clone::Clone, lastmove::Error: std::fmt::Debug, lastmove::Error: std::error::Error, lastmove::Error: std::fmt::Display, lastmove::Error: std::convert::From<std::io::Error> {} }
    { fn f(it: lastmove::Error) { if let lastmove::Error::Invalid { argument: a0, message: a1, .. } = it { let _: std::string::String = a0; let _: std::string::String = a1; } } }
    { fn f(it: lastmove::Error) { if let lastmove::Error::Rule { message: a0, text: a1, span: a2, help: a3, .. } = it { let _: std::string::String = a0; let _: std::string::String = a1; let _: std::ops::Range<usize> = a2; let _: std::option::Option<std::string::String> = a3; } } }
    { fn f(it: lastmove::Error) { if let lastmove::Error::Input { line: a0, column: a1, message: a2, .. } = it { let _: u64 = a0; let _: u64 = a1; let _: std::string::String = a2; } } }
    { fn f(it: lastmove::Error) { if let lastmove::Error::Limit { limit: a0, message: a1, .. } = it { let _: lastmove::limits::Limit = a0; let _: std::string::String = a1; } } }
    { let _: lastmove::Error = lastmove::Error::Interrupted; }
    { fn f(it: lastmove::Error) { if let lastmove::Error::External { 0: a0, .. } = it { let _: std::sync::Arc<dyn std::error::Error + std::marker::Send + std::marker::Sync> = a0; } } }
    { fn f(a0: impl std::convert::Into<std::string::String>, a1: impl std::convert::Into<std::string::String>) -> lastmove::Error { lastmove::Error::invalid(a0, a1) } }
    { fn f(a0: impl std::error::Error + std::marker::Send + std::marker::Sync + 'static) -> lastmove::Error { lastmove::Error::external(a0) } }
    { use lastmove::Result; }
    { fn f(it: lastmove::Heap) -> lastmove::heap::Heap { it } }
    { fn f() where lastmove::Int: std::marker::Send, lastmove::Int: std::marker::Sync, lastmove::Int: std::marker::Unpin, lastmove::Int: std::panic::UnwindSafe, lastmove::Int: std::panic::RefUnwindSafe, lastmove::Int: std::clone::Clone, lastmove::Int: std::default::Default, lastmove::Int: std::cmp::PartialEq, lastmove::Int: std::cmp::Eq, lastmove::Int: std::cmp::PartialOrd, lastmove::Int: std::cmp::Ord, lastmove::Int: std::hash::Hash, lastmove::Int: std::fmt::Display, lastmove::Int: std::fmt::Debug, lastmove::Int: std::str::FromStr<Err = lastmove::Error,>, lastmove::Int: std::convert::From<&'static lastmove::Int>, lastmove::Int: std::ops::Neg<Output = lastmove::Int,>, lastmove::Int: std::convert::From<u8>, lastmove::Int: std::cmp::PartialEq<u8>, lastmove::Int: std::cmp::PartialOrd<u8>, lastmove::Int: std::convert::From<u16>, lastmove::Int: std::cmp::PartialEq<u16>, lastmove::Int: std::cmp::PartialOrd<u16>, lastmove::Int: std::convert::From<u32>, lastmove::Int: std::cmp::PartialEq<u32>, lastmove::Int: std::cmp::PartialOrd<u32>, lastmove::Int: std::convert::From<u64>, lastmove::Int: std::cmp::PartialEq<u64>, lastmove::Int: std::cmp::PartialOrd<u64>, lastmove::Int: std::convert::From<u128>, lastmove::Int: std::cmp::PartialEq<u128>, lastmove::Int: std::cmp::PartialOrd<u128>, lastmove::Int: std::convert::From<usize>, lastmove::Int: std::cmp::PartialEq<usize>, lastmove::Int: std::cmp::PartialOrd<usize>, lastmove::Int: std::convert::From<i8>, lastmove::Int: std::cmp::PartialEq<i8>, lastmove::Int: std::cmp::PartialOrd<i8>, lastmove::Int: std::convert::From<i16>, lastmove::Int: std::cmp::PartialEq<i16>, lastmove::Int: std::cmp::PartialOrd<i16>, lastmove::Int: std::convert::From<i32>, lastmove::Int: std::cmp::PartialEq<i32>, lastmove::Int: std::cmp::PartialOrd<i32>, lastmove::Int: std::convert::From<i64>, lastmove::Int: std::cmp::PartialEq<i64>, lastmove::Int: std::cmp::PartialOrd<i64>, lastmove::Int: std::convert::From<i128>, lastmove::Int: std::cmp::PartialEq<i128>, lastmove::Int: std::cmp::PartialOrd<i128>, lastmove::Int: std::convert::From<isize>, lastmove::Int: std::cmp::PartialEq<isize>, lastmove::Int: std::cmp::PartialOrd<isize>, lastmove::Int: std::ops::Add<u8, Output = lastmove::Int,>, &'static lastmove::Int: std::ops::Add<u8, Output = lastmove::Int,>, lastmove::Int: std::ops::Sub<u8, Output = lastmove::Int,>, &'static lastmove::Int: std::ops::Sub<u8, Output = lastmove::Int,>, lastmove::Int: std::ops::Mul<u8, Output = lastmove::Int,>, &'static lastmove::Int: std::ops::Mul<u8, Output = lastmove::Int,> {} }
    { fn f(it: lastmove::Int) { if let lastmove::Int { .. } = it { } } }
    { fn f(a0: &lastmove::Int) -> std::option::Option<u64> { lastmove::Int::to_u64(a0) } }
    { fn f(a0: &lastmove::Int) -> std::option::Option<i64> { lastmove::Int::to_i64(a0) } }
    { fn f(a0: &lastmove::Int) -> std::option::Option<i128> { lastmove::Int::to_i128(a0) } }
    { fn f(a0: &lastmove::Int, a1: &lastmove::Int) -> std::option::Option<(lastmove::Int,lastmove::Int,)> { lastmove::Int::div_rem_euclid(a0, a1) } }
    { fn f(a0: &[u8]) -> lastmove::Int { lastmove::Int::from_le_bytes(a0) } }
    { fn f(a0: &lastmove::Int) -> std::vec::Vec<u8> { lastmove::Int::to_le_bytes(a0) } }
    { fn f(it: lastmove::Josephus) -> lastmove::josephus::Josephus { it } }
    { fn f(it: lastmove::Pick) -> lastmove::pick::Pick { it } }
};
