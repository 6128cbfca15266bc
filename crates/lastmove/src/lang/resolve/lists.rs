//! Builds lists and the numbers that they give, and works out what is constant.

use crate::lang::syntax::{Expr, Group, Inquiry, List, Qualifier, Set, Table};
use crate::lang::token::Span;

pub(super) fn ask(inquiry: Inquiry, span: &Span) -> Expr {
    match &inquiry {
        Inquiry::Length(List::Fixed(items)) => Expr::Number(items.len() as i128),
        &Inquiry::Item(List::Fixed(ref items), Expr::Number(index))
            if let Some(&item) = usize::try_from(index).ok().and_then(|index| items.get(index)) =>
        {
            Expr::Number(item.into())
        }
        _ => Expr::OfList(inquiry.into(), span.clone()),
    }
}

pub(super) fn of_numbers(numbers: Vec<Expr>, span: &Span, may_fix: bool) -> List {
    let constant = |number: &Expr| match *number {
        Expr::Number(value) => i64::try_from(value).ok(),
        _ => None,
    };
    if may_fix && let Some(items) = numbers.iter().map(constant).collect() {
        return List::Fixed(items);
    }
    List::Items(numbers.into_iter().map(Group::one_heap).collect(), span.clone())
}

pub(super) fn of_rows(rows: Vec<List>) -> Table {
    let (mut items, mut starts) = (Vec::new(), vec![0]);
    for row in &rows {
        let List::Fixed(row) = row else { return Table::Listed(rows.into()) };
        items.extend_from_slice(row);
        starts.push(items.len());
    }
    Table::Fixed(items.into(), starts.into())
}

pub(super) fn join(first: List, second: List) -> List {
    match (first, second) {
        (List::Items(mut groups, span), List::Items(more, last)) => {
            groups.extend(more);
            List::Items(groups, span.start..last.end)
        }
        (first, second) => List::Join(Box::new([first, second])),
    }
}

/// A set's members as a list, where `variables` are in scope.
pub(super) fn members(set: Set, variables: usize, span: &Span) -> List {
    let each = Qualifier::For { name: String::new(), set, span: span.clone() };
    let group = Group { size: Expr::Variable(variables + 1), qualifiers: vec![each], count: None };
    List::Items(vec![group], span.clone())
}
