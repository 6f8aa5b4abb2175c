//! Accounts: passwords, sessions and tokens, and who is an official of which event.

pub(super) mod known_credentials;
pub(super) mod officials;
pub(super) mod passwords;
pub(super) mod sessions;
pub(super) mod throttle;
pub(super) mod tokens;
pub(super) mod users;

pub use officials::{appoint, dismiss, officials};
pub use sessions::{
    authenticate, console_credentials, console_revoke, credentials, revoke, seems_signed_in,
    sign_in, sign_out, sign_out_elsewhere, start_session,
};
pub use tokens::{create_token, own_tokens, revoke_token};
pub use users::{
    accounts, add_account, change_password, check_set_up_key, console_accounts,
    console_add_account, console_create_token, console_reset_password, is_set_up_with,
    needs_set_up, remove_account, reset_password, set_administrator, set_up, set_up_key,
};
