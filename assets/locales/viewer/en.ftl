# Beans: the viewer, and the account of a match.

## The page. The values are put in by the page itself, so they cannot choose a plural.

play = Play
pause = Pause
back = One turn back
forward = One turn forward
speed = Speed
turn = Turn
turn-of = Turn { $turn } of { $turns }
end = End of the match
start = Start
rainy = Rainy
dry = Dry
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Whole map
follow = Follow
map = The map from above. Arrow keys choose a cell, and Enter the sphere on it.
keys = Space plays, ← and → step (10 turns with Shift), + and − zoom, 0 shows the whole map. Drag or pinch the map, and tap a sphere or a cell.
seed = Seed: { $seed }
people = People { $letter }
scores = Scores
sphere = Sphere
sphere-named = Sphere { $name }
cell = Cell
load = Load
energy = Energy
beans = Beans
seeds = Seeds
order = Order
no-order = No order
worked = It worked
log = Log at this turn
no-lines = Nothing at this turn.
private = Only its author can read this log.
whole-log = Whole log
empty-log = The program logged nothing.
lines = Log line
failures = Failure
previous-line = Previous log line
next-line = Next log line
previous-failure = Previous failure
next-failure = Next failure
cube = Cube
water = Water
plant = Plant
empty = Empty
rock = Rock
sand = Sand
cotton = Cotton
well = Well
well-of = Well of { $letter }: { $beans }
ripe = Ripe
steps-left = Steps left: { $steps }
wild = wild
sown-by = sown by { $letter }
account = Account
cannot-open = This page needs JavaScript, and a browser from 2023 or later. Save the file, then open it in one.

## The account. $used, $allowed and $reserve are counts of steps.

beans-harvested = Harvested
beans-received = Received from rivals
beans-sown = Sown
beans-given = Given to own wells
beans-lost = Lost to rivals
beans-held = Held at the end
plants = Plants
plants-planted = Planted
plants-stolen = Picked by rivals
orders = Orders
orders-given = Given
orders-failed = Failed
causes = Failures by cause
turns = Sphere turns
turns-blocked = Blocked
turns-captive = Captive
budget = Budget
budget-used = Steps used
budget-share = Share of the budget
budget-reserve = Reserve used
account-line = { $title }: { $rows }

## Why an order failed. Keep these short: all of them may share one message.

failure-blocked = Under a cube or a descending sphere
failure-captive = Carried by another sphere
failure-exhausted = Not enough energy
failure-not-adjacent = The cell is not a neighbour
failure-outside = It would leave the world
failure-occupied = A cube was in the way
failure-collision = Another sphere wanted the cell
failure-short-load = Fewer cubes lifted than asked
failure-no-plant = No plant below
failure-not-ripe = The plant is not ripe
failure-full = No room for another bean
failure-interrupted = A rival was next to it
failure-no-cotton = No cotton below
failure-already-planted = The cotton already has a plant
failure-no-seed = No seed and no bean
failure-no-receiver = No sphere or well in that cell
failure-too-few-beans = Fewer beans than it offered
failure-receiver-full = The receiver had too little room
