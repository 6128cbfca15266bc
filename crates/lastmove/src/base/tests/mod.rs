mod budget;
mod option;
