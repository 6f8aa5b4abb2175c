//! The languages, and which of them messages are being put into.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Filipino,
    Cebuano,
}

thread_local! {
    // Ambient, because templates show a message through `Display`, which takes no argument.
    static CURRENT: Cell<Language> = Cell::default();
}

struct Restore(Language);

impl Drop for Restore {
    fn drop(&mut self) {
        CURRENT.set(self.0);
    }
}

impl Language {
    pub const ALL: [Language; 3] = [Language::English, Language::Filipino, Language::Cebuano];

    pub fn current() -> Language {
        CURRENT.get()
    }

    pub fn code(self) -> &'static str {
        ["en", "fil", "ceb"][self as usize]
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        ["English", "Filipino", "Cebuano"][self as usize]
    }

    /// Every public page has this for each other language. From their catalogues, it would load all three.
    pub fn offer(self) -> &'static str {
        ["Read this in English", "Basahin ito sa Filipino", "Basaha kini sa Cebuano"][self as usize]
    }

    /// From a tag such as `fil-PH`. Many phones say `tl` for Filipino.
    pub fn of_tag(tag: &str) -> Option<Language> {
        let code = tag.trim().split(['-', ';']).next()?.to_ascii_lowercase();
        let code = if code == "tl" { "fil" } else { &code };
        Language::ALL.into_iter().find(|known| known.code() == code)
    }

    /// Does the work with messages displayed in this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let _restore = Restore(CURRENT.replace(self));
        work()
    }

    /// The same for a future, on whichever threads it runs.
    pub async fn speak_through<F: Future>(self, future: F) -> F::Output {
        let mut future = pin!(future);
        poll_fn(|context| self.speak(|| future.as_mut().poll(context))).await
    }
}
