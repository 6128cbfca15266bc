mod budget;
mod cycle;
mod divisors;
mod int;
mod option;
mod text;
