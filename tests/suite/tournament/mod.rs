mod judge;
mod knockout;
mod lists;
