title = 1000 points
summary = Race to 1000 with cards, and stop your rival on the way.
variant-classic = Race to 1000
# At most 1,900 characters. A line cannot start with a bare *, hence { "**" }.
help =
    { "**" }Be the first to reach 1000 points, and hold your rival up on the way.**
    You have 6 secret cards. Each turn deals you a seventh, and you use one of them.

    { "**" }On your turn, do one thing**
    🚗 **Score** a 50 or a 100, unless you are blocked.
    💥 **Attack** to block your rival, unless they are blocked already. You may attack while blocked yourself.
    ✅ **Parry** to get going again. Only the parry with the attack’s number works.
    🗑️ **Discard** any card, face up.

    { "**" }Attacks and their parries**
    🚦 A1 Red light → P1 Green light
    🛞 A2 Flat tyre → P2 Spare wheel
    ⛽ A3 Empty tank → P3 Fuel

    There are 73 cards: thirty 50s, sixteen 100s, 3 of each attack and 6 of each parry. They are dealt only once: when there is none left to draw, the higher total wins.

    { "**" }With 3 to 6 players**, there is one deck for every two players, rounded up. You choose whom to attack, and everyone is ranked by total. The `players` option opens a table.

    Start with `/points challenge`, then tap **Play** and the button of a card. The 🗑️ buttons discard, and a move that would end the game gives the result.

## Commands
## Descriptions of /points, its subcommands and their option: at most 100 characters each.

description = Play 1000 points: a card race where you can stop your rival
command-challenge = Challenge someone to a race to 1000 points
command-play = Play a card: score points, attack, or parry an attack
command-discard = Throw a card away, face up; this takes your turn
option-card = A card from your hand: 50, 100, an attack (A1 to A3) or a parry (P1 to P3)
option-target = Whom to attack, if you have a choice: their name, or the letter on their car

## The computer’s levels
## The racer never attacks; the spoiler attacks whenever it can.

level-racer = Racer
level-spoiler = Spoiler
level-hard = Hard

## Cards
## A1 to A3 are the attacks, and P1 to P3 their parries. Players may type these names.

card-50 = 50 points
card-100 = 100 points
card-a1 = Red light
card-p1 = Green light
card-a2 = Flat tyre
card-p2 = Spare wheel
card-a3 = Empty tank
card-p3 = Fuel

## What else players may type
## Words between commas, as many as you like. Case, accents, spaces and punctuation do not count.
## The words of every language are understood everywhere. Where two disagree, the player’s own decides.

nicknames-50 = fifty
nicknames-100 = hundred, one hundred
nicknames-a1 = red, stop
nicknames-p1 = green, go
nicknames-a2 = flat, flat tire, puncture
nicknames-p2 = spare, spare tyre, spare tire, wheel
nicknames-a3 = empty, out of fuel, out of gas
nicknames-p3 = gas, petrol
# After an amount, as in "50 pts".
typed-units = p, pt, pts, point, points, km
# These two go with a number, as in "attack 2".
typed-attack = attack
typed-parry = parry

## News and hints
## $card, $attack and $parry are cards, such as "A2 Flat tyre".

opening = The race is on! First to 1000 wins.
played-score = { $name } scores { $card } and is now on { $total }.
played-attack = { $name } blocks { $rival } with { $card }.
played-parry = { $name } gets going again with { $card }.
played-discard = { $name } discards { $card }.
finished = 🏁 1000 points reached!
deck-out = 🏁 No card is left to draw: the totals decide.
countdown =
    { $turns ->
        [1] ⏳ The deck is empty: this is the last turn.
       *[other] ⏳ The deck is running out: { $turns } turns left in all.
    }
your-cards = Your cards:
drew = You drew { $card }.
hint-parry = You are blocked, but { $parry } gets you going again.
hint-blocked = You cannot score until you draw and play { $parry }.
hint-stranded = Every { $parry } is spent: you cannot score again.
hint-discard = No card can be played: discard one.
# $cards is a list of parries, such as "P1".
hint-useless =
    { $count ->
        [one] You will not need { LIST($cards) }: no attack is left for it to lift.
       *[other] You will not need { LIST($cards) }: no attack is left for them to lift.
    }

## The last move of a game
## $own and $other are the final totals.

hint-score-win = { $card } wins the game, { $own }–{ $other }.
hint-score-draw = This is the last turn: { $card } draws the game, { $own }–{ $other }.
hint-last-win = This is the last turn: whatever you play, you win { $own }–{ $other }.
hint-last-draw = This is the last turn: whatever you play, it is a draw, { $own }–{ $other }.
hint-last-loss = This is the last turn, and no card can catch your rival.
ends-win = This ends the game: you win { $own }–{ $other }.
ends-draw = This ends the game in a draw, { $own }–{ $other }.
ends-loss = This ends the game: you lose { $own }–{ $other }.
# These three follow a card, on its button.
result-win = you win { $own }–{ $other }
result-draw = a draw, { $own }–{ $other }
result-loss = you lose { $own }–{ $other }

## A move to confirm, and the reason for a hint

preview-score = You score { $card }, which makes { $total }.
preview-attack = You block { $rival } with { $card }.
preview-parry = You get going again with { $card }.
preview-discard = You discard { $card }, face up.
reason-score = It leaves you { $left } points from the finish.
reason-parry = You cannot score until you lift the attack.
reason-attack = Your rival cannot score until they play { $parry }.
reason-attack-for-good = Every { $parry } is spent, so your rival will never score again.
reason-useless = No attack is left for that parry to lift.
reason-spare = You hold another like it.
reason-wait = It keeps your other cards for later.
reason-stuck = No card can be played, so one must go.

## The position in words

deck =
    { $cards ->
        [one] { $cards } card left to draw
       *[other] { $cards } cards left to draw
    }
standing =
    { $name }: { $total } { $total ->
        [one] point
       *[other] points
    }.
standing-blocked =
    { $name }: { $total } { $total ->
        [one] point
       *[other] points
    }, blocked by { $attack }, needs { $parry }.
to-move = { $name } to play.
over = The game is over.
# $counts is such as "A1 2/3, P1 0/6".
seen = Played or discarded so far: { $counts }.
history = Moves:
# $cards is such as "50, A1".
playable = Playable now: { $cards }.

## Moves on offer
## In autocomplete and on buttons, in at most 80 characters. $card is the name of a card.

offer-score = Score { $points }: you reach { $total }
offer-play = Play { $card }
offer-attack = { $card }: block your rival
offer-parry = { $card }: get going again
offer-discard = Discard { $card }
# Above the discard buttons.
button-discard = Discard a card:
button-or-discard = Or discard a card:

## Why a move is refused, and what to do instead
## Commands, between backticks, stay in English.

refusal-over = This game is over. Start another with `/points challenge`.
refusal-not-your-turn = It is not your turn yet. `/hand` shows your cards meanwhile.
refusal-unreadable = I don’t know that card. Type `50`, `100`, `A1` to `A3`, `P1` to `P3`, or a name such as `flat tyre`.
refusal-not-held = You have no { $card } card. You hold { $hand }.
refusal-wrong-action = { $card } cannot do that.
refusal-nothing-to-parry = You are not blocked, so { $card } has nothing to lift.
refusal-blocked = You cannot score while blocked by { $attack }, which only { $parry } lifts.
refusal-already-blocked = Your rival is already blocked by { $attack }, and attacks do not stack.
refusal-all-blocked = Every rival is blocked already, and attacks do not stack.
refusal-needs-target = Several rivals can be attacked: say which one with `target`.
refusal-unknown-target = I can’t tell which player that is. Pick a `target` from the list, or type the letter on their car.
refusal-own-target = You cannot attack yourself.
refusal-target-left = That player has left the race.
refusal-target-blocked = That player is already blocked by { $attack }, and attacks do not stack.
refusal-takes-no-target = { $card } takes no `target` here.
refusal-wrong-parry = { $card } does not lift { $attack }: you need { $parry }.
advice-play = You can use { LIST($commands, type: "disjunction") }, or else `/points discard`.
advice-discard = None of your cards can be played: use `/points discard`.

## With three to six players

# From 1 to 6.
rank =
    { $rank ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $rank }th
    }
# These three follow a card on its button, and are the $result of the next three.
table-result-win = you win
table-result-draw = you share first place
table-result-loss = you finish { $rank }
table-ends = This ends the game: { $result }.
table-hint-score = With { $card }, the game ends and { $result }.
table-hint-last = This is the last turn: whatever you play, { $result }.
played-left = { $name } leaves the race.
standing-left = { $name }: left the race.
standing-needs = { $name }: { $total }, blocked, needs { $parry }.
standing-ranked = { $name }: { $rank }, on { $total }.
offer-attack-any = { $card }: block a rival
offer-attack-car = { $card }: block car { $letter }
offer-target = { $name }, on { $total }
# Above a button for each rival.
button-target = Play { $card } on:
button-back = Back to your cards
# $targets is a list of the cars’ letters.
advice-targets = The target can be { LIST($targets, type: "disjunction") }.
picture-you = You
picture-left = Left the race
picture-target = Target
picture-shared = Joint winners

## In the picture
## Room is short: keep to about the length of the English.

# Under the score.
picture-points = pts
picture-to-play = To play
picture-to-go = { $points } to go
picture-arrived = Finished!
picture-blocked = Blocked
# Follows the attack that blocks a car.
picture-needs = needs { $parry }
# Under the number of cards in the deck.
picture-deck =
    { $cards ->
        [one] card left
       *[other] cards left
    }
picture-last-turn = Last turn!
picture-start = First to 1000 wins
# These four follow a player’s token, above the card just played.
picture-did-score = scored
picture-did-attack = attacked
picture-did-parry = parried
picture-did-discard = discarded
picture-draw = It’s a draw
picture-no-result = No result
picture-legend = Each attack, and its parry
# The key to the dots that count the cards played.
picture-seen = already seen
picture-your-cards = Your cards
# On the card just drawn.
picture-drawn = New
picture-unplayable = discard only
# On the card of a move to confirm.
picture-play = Play
picture-discard = Discard
# How many of a card have been seen.
picture-share = { $seen } of { $copies }

## In the help picture

picture-help-turn = Each turn, play or discard a card
picture-help-block = An attack stops your rival from scoring
picture-help-lift = The parry with the same number lifts it
picture-help-end = No card left to draw? The higher total wins.
# For screen readers, in at most 1,024 characters.
help-alt-text = Two cars race to 1000 with cards of 50 and 100 points. One is stopped by an attack. A1 Red light is lifted by P1 Green light, A2 Flat tyre by P2 Spare wheel, and A3 Empty tank by P3 Fuel. When no card is left to draw, the higher total wins.

## Lessons
## Each has one sentence that says what to do, then what is said after the right move, and after any other.

lesson-score-task = The first car to reach 1000 wins: take the lead by playing your highest card.
lesson-score-done = You lead, 200 to 150. Each turn, you draw one card and use one.
lesson-score-retry = Not quite: only the 100 puts you in front. Its button is in the top row.
lesson-parry-task = A flat tyre stops you from scoring: play the parry that has the same number.
lesson-parry-done = On the road again! P1 lifts A1, P2 lifts A2, and P3 lifts A3.
lesson-parry-retry = You would still be stuck. The attack is A2, so play P2, and keep the 🗑️ buttons for later.
lesson-discard-task = You are blocked and have nothing to play: discard the parry whose three attacks have all been seen.
lesson-discard-done = Well spotted: with every A3 gone, you will never need P3. The white dots count the cards seen.
lesson-discard-retry = That card may still serve. Look for the attack with three white dots, and discard its parry.
lesson-attack-task = Your rival is only 100 points from the finish: stop them with an attack.
lesson-attack-done = Stopped at a red light! They cannot score until they play P1.
lesson-attack-retry = A 100 would then win them the game. Try your red card, A1.
lesson-win-task = You are both on 900: cross the line first.
lesson-win-done = 1000 points: you win! If the deck runs out before that, the higher total wins.
lesson-win-retry = So close! You need 100 points, and the button with the 🏁 gives them.

## In a review: why another move was better

review-target = That rival was the greater danger to you.
review-keep = { $card } was the more useful card to keep.
review-keep-parry = { $card } was worth keeping: { $attack } could still stop you.
