### A tournament that programs play. $submit and $starter are commands, and $who is its organiser.

## Its terms. A variant’s name is also a suggestion, of at most 100 characters.

variant-standard = Small map, { $turns } turns
variant-short = Short: small map, { $turns } turns
variant-medium = Medium map, { $turns } turns
variant-full = Full map, { $turns } turns
all-pairs = Every pair, from both sides

## The sign-up.

how-to-enter = To enter, send a program with { $submit }, then press **Join**. { $starter } gives you one to build on.
collected-long = 📦 The organiser, { $who }, will get a copy of your program at the end. Nobody else can read it.
collected-short = 📦 { $who } gets a copy of each program
not-collected = 🔒 Nobody else can read your program, not even the organiser.
small-print = You can replace your program until the start, when it is frozen. The bot then plays every match by itself.

## Under way, and at the end.

progress = { $played } of { $matches } matches played
filming = Every match is played. Filming the best two…
cancelled = It is cancelled after { $played } of { $matches } matches, with no winner.
left-out =
    { $count ->
        [one] { $count } member had no program at the start, and was left out.
       *[other] { $count } members had no program at the start, and were left out.
    }
seeds-secret = The seeds are secret until the end.
seeds =
    { $rounds ->
        [one] To rerun a match, with its two programs:
       *[other] To rerun a match, with its two programs (for a later round, put `r2` to `r{ $rounds }` in place of `r1`):
    }
film-alt = A film of a match between the best two: { $first } scores { $firstScore }, and { $second } scores { $secondScore }.

## Buttons: at most 80 characters each.

button-logs = My logs
button-entries = Entries (organiser)

## Private answers.

program-needed = You need a program first. Send one with { $submit }, then press **Join** again. { $starter } gives you one to build on.
joined = ✅ You are in. The last program that you send with { $submit } before the start is the one that plays.
no-format = In a contest, every pair plays from both sides, so leave `format` out.
no-pace = Programs play by themselves, so leave `pace` out. `variant` sets the map and the number of turns, and `starts` the deadline for entries.
no-thread = A contest belongs to a channel, so create it there and not in a thread.
cannot-post = A contest posts here by itself. For that I need my bot user on the server, with Send Messages in this channel.
exported = Here is the contest, for a spreadsheet.
your-logs = Here are your logs from every match, and your program as it was frozen.
no-logs = You had no program in this contest, so you have no logs.
expired = A contest’s logs and programs are kept for { $days } days, and these are gone.
entries = Here are the entries, as they were frozen. Their names match the commands in `matches.csv`.
no-entries = No entry is left. They are kept for { $days } days, and a member who withdraws takes theirs away.
organiser-only = Only the member who created this contest gets the entries.

## The files.

log-heading = Round { $round }: { $first } against { $second }
log-cut = […] The middle of this log is left out.
note-unplayed = not played
note-forfeit = forfeit
note-failed = could not be played
note-stopped = a program ran out of time, so a rerun may differ
note-draw = draw
csv-round = Round
csv-first = First
csv-second = Second
csv-first-score = First’s score
csv-second-score = Second’s score
csv-winner = Winner
csv-note = Note
csv-seed = Seed
csv-command = Command
