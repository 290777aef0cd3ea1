### Battleship. A square ($square, $from, $to) is written like B7. Commands and their options are not translated.

title = Battleship
summary = Hide five ships, and sink the other fleet first.
variant-classic = Classic
# At most 1,900 characters.
help =
    {"**"}Sink the five hidden ships before yours are found.**

    {"**"}Place your fleet**
    You both do this at once, in secret. You have a carrier (5 squares), a battleship (4), two cruisers (3) and a destroyer (2). Ships lie across or down. They may touch, but not overlap.
    Tap **Play**, then 🎲 for a random fleet, or give each ship’s two ends: `/battleship place from:C3 to:C7`. You can start over until you tap **Ready**.

    {"**"}Take turns firing**
    The challenger starts, but a rematch swaps the sides. Tap **Play**, an area of the grid, then a square; or type `/battleship fire at:B7`. After a hit, 🎯 buttons fire next to it, and 🏁 marks a shot that could win.
    🌊 **Miss**: only water.
    💥 **Hit**: a ship is there. You get no extra shot.
    ☠️ **Sunk**: that was the last square of a ship. You learn which ship only if the challenge turned on `name-sunk`.

    Both fleets are shown at the end. Start with `/battleship challenge`, and add a `level` to play the computer.
terms-named = Sunk ships are named
terms-unnamed = Sunk ships are not named

## Descriptions of `/battleship`, its subcommands and their options: at most 100 characters each.

description = Play Battleship: hide your fleet and sink the other
command-challenge = Challenge someone to a game of Battleship
command-place = Place a ship by its two ends, in secret
command-random = Place your remaining ships at random, or draw a new fleet if all are placed
command-clear = Take your ships off the grid and start over
command-ready = Confirm your fleet; the battle starts when both are confirmed
command-fire = Fire at a square
option-name-sunk = Say which ship has sunk; off by default
option-from = One end of the ship, such as C3
option-to = Its other end, in the same row or column, such as C7
option-at = The square to fire at, such as B7

## Ships. Elsewhere, $ship is one of these names, and $ships is a list like "carrier (5), cruiser (3)".

ship-name =
    { $length ->
        [5] carrier
        [4] battleship
        [3] cruiser
       *[2] destroyer
    }
ship-with-length = { $ship } ({ $length })

## Buttons and menus: at most 80 characters each.

# The first letter is made a capital.
move-place = { $ship } ({ $length }) from { $from } to { $to }
move-random = Place at random
move-random-rest = The rest at random
move-reshuffle = New random fleet
move-clear = Start over
move-ready = Ready
move-fire = Fire
move-fire-beside = Fire next to a hit
move-fire-to-win = Fire: a hit here wins the game
menu-first-end = A ship’s first end
menu-other-end = From { $from } to…
button-back = Back

## Placing the ships.

placing = The fleets are being placed, in secret.
to-place = **Still to place:** { $ships }
how-to-place = Tap 🎲 to leave it to chance, or choose one end of a ship below.
choose-other-end = One end is on **{ $from }**. Now choose the other.
confirm = **Your fleet is complete.** Tap **Ready** to confirm it: after that, it cannot be moved.
confirmed = ⚓ **Your fleet is ready.**

## The battle. $answer is one of the four answers, and ends a sentence.

answer-miss = miss.
answer-hit = hit!
answer-sunk = sunk!
answer-named = { $ship } sunk!
battle-begins = Both fleets are in place. Open fire!
no-shot = No shot was fired.
over = The game is over.
to-fire = { $name } to fire.
fired = { $name } fires at { $square }: { $answer }
ships-left =
    { $count ->
        [0] That was the last ship.
        [one] { $count } ship to go.
       *[other] { $count } ships to go.
    }
# Follows a score such as "Ann 4 – 5 Bob".
afloat = ships afloat
your-shot = Your last shot: { $emoji } **{ $square }**, { $answer }
their-shot = Their last shot: { $emoji } **{ $square }**, { $answer }
choose-area = Tap an area of the grid, then a square.
# $area is such as "A1 – C5".
choose-square = Tap a square in **{ $area }** to fire at it.
one-hit-wins = One more hit wins the game: the last ship’s last square is { LIST($squares, type: "disjunction") }.
# $count is the number of squares where the last ship could end.
could-win =
    { $count ->
        [one] This shot sinks the last ship: you win.
       *[other] If this shot hits, it sinks the last ship and you win.
    }

## A move to confirm, and the reason for a hint.

preview-fire = You fire at **{ $square }**.
preview-ready = You confirm your fleet: after that, it cannot be moved.
preview-clear = You take all your ships off the grid.
reason-place = That ship is still to place, and it fits there.
reason-random = Ships placed at random follow no habit that could be guessed.
reason-clear = An empty grid lets you place every ship afresh.
reason-ready = All five ships are placed.
reason-line = It extends a line of hits, and ships are straight.
reason-beside = It is next to a hit, so that ship may go on there.
reason-search =
    { $count ->
        [one] That square has not been tried yet.
       *[other] It searches a line of { $count } untried squares.
    }

## The position in plain words, for screen readers and exports.

last-shot = Last shot: { $square }, { $answer }
fleet = { $name }’s fleet.
fleet-afloat = { $name }’s fleet: { $count } afloat.
fleet-lost = { $name }’s fleet: { $count } afloat; lost { $ships }.
ships-at = Ships: { $squares }.
marks-miss = Misses: { $squares }.
marks-hit = Hits: { $squares }.
marks-sunk = Sunk at: { $squares }.
# Each variable is the sign that the grid uses.
diagram-key = { $miss } miss  { $hit } hit  { $sunk } sunk  { $ship } ship

## Why a move is refused.

refusal-over = This game is over. Start another with `/battleship challenge`.
refusal-not-your-turn = It is your opponent’s turn to fire.
refusal-still-placing = Nobody fires until both fleets are ready.
refusal-fleet-fixed = Your fleet is confirmed and cannot be moved.
refusal-fleet-full = All 5 ships are placed.
refusal-nothing-placed = Your grid is already empty.
refusal-too-many-restarts = You have started over { $count } times, which is the limit.
refusal-bad-square = `{ $option }` must be a square: a row from A to J and a column from 1 to 10, such as `C7`.
refusal-not-straight = { $from } and { $to } are not in line. A ship’s ends must share a row or a column.
refusal-no-such-ship =
    No ship is { $length ->
        [one] { $length } square
       *[other] { $length } squares
    } long, counting both ends. Still to place: { $ships }.
refusal-already-placed = You have no ship of { $length } squares left. Still to place: { $ships }.
refusal-overlap = Your { $ship } is already on { $square }. Ships may touch, but not overlap.
refusal-fleet-incomplete = Still to place: { $ships }.
refusal-already-fired = You have already fired at { $square }: { $answer } It is still your turn: choose another square.

## What to do instead, after a refusal.

advice-place = Place your ships with `/battleship place`, or leave them to `/battleship random`.
advice-confirm-or-clear = Confirm your fleet with `/battleship ready`, or start over with `/battleship clear`.
advice-confirm = Confirm your fleet with `/battleship ready`.
advice-wait-for-fleet = Your opponent is still placing their ships. The board will say when the battle begins.
advice-wait-for-shot = It is your opponent’s turn to fire.
advice-fire = It is your turn: use `/battleship fire`.

## Drawn in the pictures, where there is little more room than the English takes.

# Beside a number of ships.
picture-afloat = afloat
picture-to-fire = To fire
picture-draw = A draw
picture-closed = Closed with no result
picture-placing = Fleets are being placed in secret
picture-open-fire = Open fire!
picture-place = Place your fleet
picture-other-end = From { $from } to where?
picture-confirm = All placed. Ready?
picture-ready = Your fleet is ready
picture-your-fleet = Your fleet
picture-your-shots = Your shots
picture-shots-at = Shots at { $name }
picture-key-miss = Miss
picture-key-hit = Hit
picture-key-sunk = Sunk
picture-key-last = Last shot
picture-help-title = Sink all five hidden ships
picture-help-place = Hide your fleet
picture-help-fire = Take turns firing one shot
picture-help-miss = Only water.
picture-help-hit = A ship is there: try next to it.
picture-help-sunk = Every square of that ship is hit.
# Not drawn: it describes the help picture for a screen reader.
picture-help-alt = Battleship in two steps. Hide five ships of 5, 4, 3, 3 and 2 squares on your grid, across or down. Then take turns firing: a dot is a miss, a burst is a hit, and a cross is the shot that sank a ship.

## Lessons. Each has one sentence that says what to do, then what is said after the right move, and after any other.

lesson-place-task = First hide your five ships: tap 🎲 to place them all at once.
lesson-place-done = Your fleet is hidden. In a game, you can draw another or place each ship yourself, then tap **Ready**.
lesson-place-retry = That works too, one ship at a time. For now, try **Place at random**.
lesson-fire-task = Fire at **E7** on the big grid: tap the area that holds it, then the square.
lesson-fire-done = A hit! A burst marks a ship, and a dot marks empty water.
lesson-fire-retry = Not that one. Row E, column 7 is in the area ➡️ **D6 – G10**.
lesson-beside-task = You hit a ship at E7: look for the rest of it in a square next to that one.
lesson-beside-done = Good thinking: hit or miss, that helps to tell which way the ship lies. The 🎯 buttons save you a tap.
lesson-beside-retry = Ships lie across or down, so try just above, below, left or right of E7: any 🎯 button will do.
lesson-line-task = E7 and E8 are hits, and E6 is water: carry on along the line.
lesson-line-done = Sunk! A cross marks the shot that finishes a ship.
lesson-line-retry = Ships are straight, and this one seems to lie along row E. What comes after E8?
lesson-win-task = The last ship is hit at H9, with water on three sides: sink it.
lesson-win-done = All five are sunk: you win! A 🏁 always marks a shot that could end the game.
lesson-win-retry = Nearly there. Only the square below H9 is left: look for the 🏁.

## The review. Chances are of a hit, in percent. $turn counts the player's own shots; $at and $better are squares.

# Buttons.
review-summary = Summary
review-label = Shot { $turn }
review-verdict-won = You won.
review-verdict-won-choices = You won more by your aim than by luck.
review-verdict-won-luck = You won more by luck than by your aim.
review-verdict-lost = You lost, though neither your aim nor your luck was clearly to blame.
review-verdict-lost-choices = You lost more by your aim than by luck.
review-verdict-lost-luck = You lost more by luck than by your aim.
review-verdict-early = The match ended before either fleet was sunk.
review-verdict-unfired = You fired no shot, so there is nothing to judge.
review-clean = You made no real mistake.
review-costly = shot { $turn } ({ $at })
review-mistakes =
    { $count ->
        [one] Your one real mistake was { LIST($shots) }.
       *[other] { $count } of your shots had at most half the chance of another. The costliest were { LIST($shots) }.
    }
review-method = Each shot is judged only on the answers that you had by then, as if the ships were placed at random. A search for a new ship is compared with other searches, since a damaged ship can wait.
review-percent = { $chance }%
review-part = { $label }: { $value }
# $parts is four of `review-part`.
review-rates =
    Hit rate of { $name }, over { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }. { $parts }.
review-shot = Your shot { $turn }, at { $at }, had a chance of { $low }% to hit. { $better } had { $high }%.
review-why-no-room = Your earlier shots had left next to no room for a ship at { $at }.
review-why-finish = You had hit a ship that was probably still afloat, and { $better } was its likeliest square.
review-why-search = The ships still to find could lie across { $better } in many more ways.
review-lucky = You hit all the same: that was luck.
review-map-alt = A map of the chance of a hit on each square.
review-map-key = ! your shot  + better  { $miss } miss  { $hit } hit  { $sunk } sunk

## Drawn in the review's pictures, with little room.

review-chart = Your chance of a hit, shot by shot
review-fired = Your shot
review-better = Better
review-key-best = Best square
review-rate-title = Hit rate
review-rate-best = On the best squares
review-rate-choices = Choices
review-rate-luck = Luck
review-rate-hits = In the match
review-map-title = Before your shot { $turn }
review-map-caption = The chance of a hit on each square, in %
