# Beans: contests on Discord, and the notes of the engine.

## Descriptions of /beans and its options: at most 100 characters each.

booking-about-beans = A programming contest: your program against the others
booking-about-starter = Get a program to start from, and the types of the API
booking-about-submit = Enter your program; nobody else sees it
booking-about-program = A JavaScript or TypeScript file of at most 256 KiB
booking-about-match = Play your program against others, and get the film
booking-about-withdraw = Remove your program from this server; your rating stays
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
booking-page-attached = Save `beans-match.html` and open it in a browser to go through the match turn by turn.
booking-page-too-large = The viewer is over this server’s upload limit. `tourelle beans --html` makes one on your computer.
booking-no-log =
    I have no log of yours for that match: only its authors get one, and it is kept for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.

## A member who names themselves as an opponent

booking-self-house = You named yourself, and a program cannot play itself here, so yours meets the house program. To compare two versions, run `tourelle beans new.js old.js --seeds 20` on your computer.
booking-self-once = You named yourself too. A program plays only once in a match, so yours just meets the others.
booking-self-no-program = You named yourself too, but you have no program on this server, so the others play without you.

## A rating that other members’ matches have changed

# $who is one member or several, and $count their number.
booking-rating-changed =
    { $count ->
        [one] { $who }, your program played in it, and your rating has changed.
       *[other] { $who }, your programs played in it, and your ratings have changed.
    }
# $rating is today’s, then what those matches did to it, such as “1138 (+138)”.
booking-news =
    { $count ->
        [one] 📈 Your program played { $count } rated match that someone else asked for. Your Beans rating: { $rating }.
       *[other] 📈 Your program played { $count } rated matches that others asked for. Your Beans rating: { $rating }.
    }
# $server is a link.
booking-news-direct = On { $server } · At most one such message a day. `/settings` turns DMs off, and `/beans withdraw` removes your program.

## /beans withdraw

booking-withdrawn = Your program is withdrawn, and nobody can ask for a match against it. Your rating stays. Here is its file, which `/beans submit` would enter again.
booking-withdrawn-booked =
    { $count ->
        [one] It still plays the match that was already booked, which counts as usual.
       *[other] It still plays the { $count } matches that were already booked, which count as usual.
    }
booking-withdrawn-contest = A contest that has started goes on with its own copy, unless you leave it with `/tournament withdraw`. To play in one that has not, submit a program before it starts.
booking-withdraw-nothing = You have no program on this server, so there is nothing to withdraw.
booking-withdraw-on-trial = Your last file is still on trial. Withdraw when you have its answer.

## The rules, for /help

summary = Write a program whose people farm the most beans.
rules =
    ## Beans
    You write a JavaScript program. It flies your eight spheres over an archipelago for 1000 turns, with no help from you. The people with the most beans in its wells wins.
    - A sphere does one thing a turn: move, harvest, plant, give beans, or send a message. Each has its own memory, and sees only what is near.
    - Beans grow in cotton. Wild ones run out, so plant your own, in cotton that is damp but not drowned.
    - The first people to put a bean in a well owns it for good.
    - Spheres can carry cubes, and so dig, irrigate, bury a rival or fly off with one. Flying costs energy; resting on the ground restores it.
    {"**"}To take part**
    1. `/beans starter` gives you a working program and the documented API.
    2. `/beans submit` enters your version, privately.
    3. `/beans match` plays it against the house, or against the members that you name, and posts the film.
rules-picture-title = Your program flies the spheres
rules-picture-you = You
rules-picture-rival = Rival
rules-picture-plant = Plant in wet cotton
rules-picture-harvest = Harvest ripe beans
rules-picture-deliver = Fill your wells to win
rules-picture-alt-text = An island seen from above, where the spheres of two programs fly between fields and wells. They plant in wet cotton, harvest the ripe beans and fill their wells. The most beans wins.

## The film and the chart. There is little room: keep each about as short as the English.

film-turn = Turn { $turn }/{ $turns }
film-people = People { $letter }
film-rainy = Rainy
film-dry = Dry
film-wins = wins!
film-draw = It’s a draw
film-shared = { $letters } share first place
film-chart = Beans in the wells
film-turns = Turn
film-seed = Seed: { $seed }
film-key-sphere = Sphere
film-key-well = Well
film-key-cotton = Cotton
film-key-growing = Growing
film-key-ripe = Ripe

## The notes in a program’s log

log-full = The log is full ({ $lines } lines or { $characters } characters): only errors follow.
log-errors-left-out = Errors after the first { $count } are left out.
# $place is made of the four texts below, such as “Turn 3, sphere 0, line 12”.
log-fault = { $place }: { $detail }
log-start = At the start
log-turn = Turn { $turn }
log-sphere = sphere { $sphere }
log-line = line { $line }
log-inert = { $fault }. The people is inert from here on.
log-missing-function = The program must define { $name }()
log-over-budget = The program used up its { $steps } steps a turn and its reserve of { $reserve }
log-out-of-memory = The program used up its { $mebibytes } MiB of memory
log-out-of-time = The program was stopped by the clock: it spends too long in built-in functions
log-crash = The interpreter broke down ({ $error })
