# Beans: contests on Discord, and the notes of the engine.

## Descriptions of /beans and its options: at most 100 characters each.

booking-about-beans = A programming contest: your program against the others
booking-about-starter = Get a program to start from, and the types of the API
booking-about-submit = Enter your program; nobody else sees it
booking-about-program = A JavaScript file of at most 256 KiB
booking-about-match = Play your program against others, and get the film
booking-about-opponent = Whose program to play; the house’s if you name nobody
booking-about-another-opponent = One more member whose program plays
booking-about-size = The map; small by default
booking-about-seed = Text that repeats a match; it is then unrated

## /beans starter and /beans submit. $line is the program’s line at fault, or 0 if it is not known.

booking-under-way = You already have a Beans match or trial under way. Try again when it has ended.
booking-starter =
    Here is a program that already harvests and delivers. Keep `beans.d.ts` beside it, and your editor will complete the API.
    Enter it with `/beans submit`, then try `/beans match`. `/help game:beans` has the rules.
# $name is the name that the program gave itself.
booking-stored = ✅ **{ $name }** passed its trial and is now your program here. `/beans match` plays it.
booking-fault-syntax =
    { $line ->
        [0] ❌ Your program has a syntax error.
       *[other] ❌ Your program has a syntax error on line { $line }.
    }
booking-fault-exception =
    { $line ->
        [0] ❌ Your program threw an error during its trial.
       *[other] ❌ Your program threw an error on line { $line } during its trial.
    }
booking-fault-missing-function = ❌ Your program must define `getClientName`, `initGame` and `playTurn`.
booking-fault-over-budget =
    { $line ->
        [0] ❌ Your program used up its thinking time. Look for a loop that never ends.
       *[other] ❌ Your program used up its thinking time on line { $line }. Look for a loop that never ends.
    }
booking-fault-memory =
    { $line ->
        [0] ❌ Your program ran out of memory.
       *[other] ❌ Your program ran out of memory on line { $line }.
    }
booking-previous-stays = Your previous program stays. Mend this one and submit it again.
booking-nothing-stored = Nothing was stored. Mend it and submit it again, or begin from `/beans starter`.
booking-already-on-trial = Your last file is still on trial. Send this one again when you have its answer.
booking-trials-busy = Too many programs are on trial right now. Please try again in a minute.

## /beans match, and its result. $who is a member.

booking-no-own-program = You have no program on this server yet. `/beans starter` gives you one, and `/beans submit` enters it.
booking-no-program = { $who } has no program on this server. They can enter one with `/beans submit`.
booking-already-booked = You already have a match waiting or playing. Ask for another when it has ended.
booking-queue-full =
    { $limit ->
        [one] The queue is full (at most { $limit } match for a server). Please try again in a few minutes.
       *[other] The queue is full (at most { $limit } matches for a server). Please try again in a few minutes.
    }
# The name of the bot’s own program.
booking-house = The house
booking-size-small = small map
booking-size-medium = medium map
booking-size-full = full map
# $size is a booking-size, and $names the players’ names, with "vs" between them.
booking-heading = 🌱 **Beans**, { $size }: { $names }
booking-status-waiting = ⏳ Waiting for its turn…
booking-status-finished = 🏁 Finished.
booking-status-failed = ⚠️ I could not play this match. Please ask for it again.
booking-status-cancelled = Cancelled: one of its programs has been deleted.
booking-ready = { $who }, your match has ended.
booking-beans =
    { $count ->
        [one] { $count } bean
       *[other] { $count } beans
    }
booking-inert = went inert
# $seed is the text that repeats the match.
booking-seed = Seed: { $seed }
booking-unrated-house = Unrated: the house played.
booking-unrated-seed = Unrated: the seed was chosen.
booking-unrated-staged = Unrated: whoever asked for it had no program in it.
booking-unrated-stopped = Unrated: a program had to be stopped by the clock.
booking-unrated-repeat = Unrated: these programs have already been rated together today.
booking-no-film = There is no film: it needs Attach Files here, room under the upload limit, and no long outage.
# For screen readers. $scores lists each player with their beans.
booking-film-alt = A film of the match, from above: spheres harvest beans on islands and carry them to wells. Final scores: { $scores }.
booking-chart-alt = A chart of each people’s score, turn by turn. Final scores: { $scores }.
booking-my-log = My log
booking-log = Here is your program’s log of that match, with its errors.
booking-empty-log = Your program logged nothing in that match, and made no error. `log(text)` writes here.
booking-no-log =
    I have no log of yours for that match: only its authors get one, and it is kept for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
