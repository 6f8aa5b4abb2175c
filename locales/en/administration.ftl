## The first account

welcome = Welcome
welcome-lead = Make your account. It can run every event on this computer.
welcome-name-hint = You sign in with it, and it is shown beside the results that you enter.
welcome-password = Choose a password
welcome-create = Create my account

## Accounts and tokens

accounts-lead = Everyone who can sign in. Give them roles in an event, under People.
account-kind = Kind
account-no-password = No password yet
administrator = Administrator
administrator-is = May do everything, in every event.
official = Official
credentials = Sessions and API tokens
credentials-are = Revoke one if a phone is lost or a token has leaked. A session ends by itself after { $days } days.
credential-token = API token
credential-own = This browser
credential-session = Signed in
account-add-title = Add an account
account-add = Add
account-reset-title = Reset a password
account-whose = Whose
account-reset-hint = They are signed out everywhere.
account-reset = Reset
account-change-title = Change or remove an account
account-make = Make it
account-official = An official
account-official-hint = With only the roles that events give it.
account-administrator = An administrator
account-removed = Removed, for good
account-removed-hint = It loses its password, tokens and roles. What it did stays in the logs.
account-change = Change the account
tokens = API tokens
tokens-lead = A token lets another program do whatever your account can. Keep it as secret as your password.
token-make = Make a token
token-revoke = Stop every program that uses it
token-made = Copy it now. It is not shown again.
token-number = Token { $number }
tokens-none = You have no token.
tokens-for-organisers = Only organisers can make API tokens.
tokens-limit = You have { $limit } tokens already. Revoke one first.

## Backups

backups = Backups
stop = Stop Sungkahan
stop-is = Phones and the big screen will lose their connection. Everything is kept, and a last backup is made.
stop-now = Stop it now
stop-done = Sungkahan is stopping. Leave any USB stick in until its window has closed. To start it again, double-click it.
stop-not-here = It was started with a command, so stop it there, with Ctrl+C.
backup-last-failed = The last backup failed.
backups-lead = One is made every few minutes while anything changes, and when Sungkahan stops. Each holds every event and account, birth dates and contacts included.
backups-here = On this computer
backups-second = In the second folder
backups-kept = { $kept } kept. The latest is from { $time }.
backups-none = None found.
backup-download = Download a backup
backup-now = Back up now
backups-second-title = A second folder
backups-second-why = If this computer dies, its own backups die with it. Plug in a USB stick and name it here.
backups-second-field = Also back up to
backups-second-hint = Such as E:\ on Windows, or /Volumes/STICK on a Mac. Leave it empty to stop.
backups-dies = If this computer dies
backups-if-dies = Start Sungkahan on another, and choose Restore a backup on its first page. Then sign in as before.
backups-delete = Delete the earlier backups
backups-delete-is = After you erase personal details, earlier backups still hold them. This makes a new one and deletes the other automatic ones, in both folders.
backups-only-new = Keep only a new backup
restore-title = Restore a backup
restore-file = The backup
restore-hint = Choose the newest .db file in the backups folder, or one that you downloaded. Every event, account and token comes back as it was then, so revoke again any that you revoked since.
restore = Restore
restore-sending = Sending the file.
restore-checking = Checking every event in it, and restoring. Keep this page open.
restore-lost = The connection was lost. Check that Sungkahan is running, and try again.

## Connecting phones

connect = Connect phones
connect-stale = Table cards were printed with { $address }, which does not reach this computer now.
connect-reprint = Go back to that network, or print the cards again; their codes stay the same.
connect-turn-on = Turn phone access on
connect-turn-off = Turn phone access off
connect-refused = Sungkahan cannot listen on { $address }: { $cause }.
connect-no-network = This computer is on no network. Join the venue's Wi-Fi or a phone's hotspot; this page will notice. No internet is needed.
connect-lead = Put a phone on the same Wi-Fi as this computer. Then point its camera here, or type the address into its browser.
connect-through = A phone got through.
connect-just-now = The last was { $address }, just now.
connect-ago = The last was { $address }, { $minutes } min ago.
connect-none-yet = No phone has got through yet.
connect-changes = This changes by itself when one does.
connect-qr = A QR code of the address
connect-network = On the network “{ $network }”.
connect-which = Use the address of the one that the phones are on.
connect-others = This computer's other networks
connect-is-off = Only this computer can open Sungkahan now. Turn phone access on, and anyone on the same network can see published events, and officials can sign in.
connect-fixed = Sungkahan was started for every network, so this cannot be turned off here.
connect-trouble = If a phone cannot connect
connect-firewall = The firewall
connect-firewall-is = When Windows or macOS asks whether Sungkahan may accept connections, allow it; on Windows, for public networks too, since a new Wi-Fi counts as one. If you refused before, allow it in the firewall's settings.
connect-data = The phone uses mobile data
connect-data-is = Phones leave a Wi-Fi that has no internet. Turn mobile data off, or choose to stay connected.
connect-isolated = The Wi-Fi keeps devices apart
connect-isolated-is = Guest networks often do. Use a hotspot or a small router of your own.
connect-full = The hotspot is full
connect-full-is = A phone's or a laptop's hotspot takes only about 5 to 10 devices, and may switch itself off when idle. Give those places to the scorers, and bring a router for a crowd.
connect-slept = This computer slept
connect-slept-is = Keep it plugged in with its lid open, and set it never to sleep. Scorers' taps wait on their phones meanwhile.
connect-changed = The address changed
connect-changed-is = It can when this computer rejoins a network. A router can be told to keep one address for it.
connect-plain = The connection is not encrypted, so others on the network could read passwords. Use a network of your own, and passwords that you use nowhere else.

## Players across events

players-lead = Entrants with the same name, and the same delegation or birth date, are taken for one player.
players-duplicates = Likely duplicates
players-no-duplicates = None. To merge two players all the same, open one of them.
players-one = One person: merge
players-two = Two people
players-all = All { $count }
player-born = Born { $date }
player-entered = Where they entered
player-separate = This is someone else
player-merge-title = Merge with another player
player-merge-is = Their games are then rated together. No result or name changes, and you can separate them again.
player-merge = Merge
anonymise-title = Anonymise this player
anonymise-is = Their name, birth date and contact are erased from every event, with their sign-ups, even those that wait, and any reason, protest or comment that names them. Their results and delegation stay, under “{ $name }”. This cannot be undone, and it does not reach backups or archives that are already saved.
anonymise = Anonymise for good
