title = 1000 очков
summary = Карточная гонка до 1000: мчись вперёд и останавливай соперника.
variant-classic = Гонка до 1000
help =
    { "**" }Набери 1000 очков раньше соперника и задержи его в пути.**
    У тебя 6 закрытых карт. Каждый ход ты получаешь седьмую и тратишь одну из них.

    { "**" }В свой ход сделай что-то одно**
    🚗 **Набери** 50 или 100, если тебя не остановили.
    💥 **Атакуй**, чтобы остановить соперника, если он ещё не стоит. Атаковать можно и стоя.
    ✅ **Защитись**, чтобы поехать дальше. Подходит только защита с номером атаки.
    🗑️ **Сбрось** любую карту в открытую.

    { "**" }Атаки и защиты от них**
    🚦 A1 Красный свет → P1 Зелёный свет
    🛞 A2 Прокол → P2 Запаска
    ⛽ A3 Пустой бак → P3 Бензин

    В колоде 73 карты: тридцать по 50, шестнадцать по 100, по 3 каждой атаки и по 6 каждой защиты. Колоду проходят один раз: когда брать нечего, побеждает тот, у кого больше очков.

    { "**" }Если игроков от 3 до 6**, берут по колоде на двоих, с округлением вверх. Ты выбираешь, кого атаковать, а места распределяются по очкам. Стол открывает параметр `players`.

    Начни с `/points challenge`, затем нажми **Играть** и кнопку карты. Кнопки 🗑️ сбрасывают карту, а у хода, завершающего партию, указан итог.

description = Играть в «1000 очков»: карточная гонка, где можно остановить соперника
command-challenge = Вызвать кого-нибудь на гонку до 1000 очков
command-play = Сыграть карту: набрать очки, атаковать или защититься
command-discard = Сбросить карту в открытую; на это уходит ход
option-card = Карта с руки: 50, 100, атака (от A1 до A3) или защита (от P1 до P3)
option-target = Кого атаковать, если есть выбор: имя или буква на машине

level-racer = Гонщик
level-spoiler = Задира
level-hard = Мастер

card-50 = 50 очков
card-100 = 100 очков
card-a1 = Красный свет
card-p1 = Зелёный свет
card-a2 = Прокол
card-p2 = Запаска
card-a3 = Пустой бак
card-p3 = Бензин

nicknames-50 = пятьдесят, полтинник
nicknames-100 = сто, сотня
nicknames-a1 = красный, стоп
nicknames-p1 = зелёный
nicknames-a2 = прокол шины, спущенное колесо
nicknames-p2 = запасное колесо, колесо
nicknames-a3 = бак, нет бензина
nicknames-p3 = топливо, заправка
typed-units = оч, очко, очка, очков, км
typed-attack = атака
typed-parry = защита, з, п

opening = Гонка началась! Побеждает первый, кто наберёт 1000.
played-score = { $name } набирает { $card }, всего { $total }.
played-attack = { $name } играет { $card }, и { $rival } останавливается.
played-parry = { $name } играет { $card } и едет дальше.
played-discard = { $name } сбрасывает карту { $card }.
finished = 🏁 Набрано 1000 очков!
deck-out = 🏁 Колода кончилась: всё решают очки.
countdown =
    { $turns ->
        [1] ⏳ Колода пуста: это последний ход.
        [one] ⏳ Колода кончается: на всех остался { $turns } ход.
        [few] ⏳ Колода кончается: на всех осталось { $turns } хода.
       *[other] ⏳ Колода кончается: на всех осталось { $turns } ходов.
    }
your-cards = Твои карты:
drew = Новая карта: { $card }.
hint-parry = Ты стоишь, но карта { $parry } позволит ехать дальше.
hint-blocked = Очков не набрать, пока не вытянешь и не сыграешь карту { $parry }.
hint-stranded = Все карты { $parry } вышли: очков тебе больше не набрать.
hint-discard = Сыграть нечем: сбрось карту.
hint-useless =
    { $count ->
        [1] { LIST($cards) } тебе не понадобится: атак для неё не осталось.
       *[other] { LIST($cards) } тебе не понадобятся: атак для них не осталось.
    }

hint-score-win = Карта { $card } приносит победу, { $own }:{ $other }.
hint-score-draw = Это последний ход: карта { $card } даёт ничью, { $own }:{ $other }.
hint-last-win = Это последний ход: с любой картой ты побеждаешь { $own }:{ $other }.
hint-last-draw = Это последний ход: с любой картой будет ничья, { $own }:{ $other }.
hint-last-loss = Это последний ход, и соперника не догнать ни одной картой.
ends-win = Это завершит партию: победа { $own }:{ $other }.
ends-draw = Это завершит партию вничью, { $own }:{ $other }.
ends-loss = Это завершит партию: поражение { $own }:{ $other }.
result-win = победа { $own }:{ $other }
result-draw = ничья { $own }:{ $other }
result-loss = проигрыш { $own }:{ $other }

preview-score = Ты набираешь { $card }, всего будет { $total }.
preview-attack = Ты играешь { $card }, и { $rival } останавливается.
preview-parry = Ты играешь { $card } и едешь дальше.
preview-discard = Ты сбрасываешь карту { $card } в открытую.
reason-score = До финиша останется { $left } очков.
reason-parry = Пока атака не снята, очков не набрать.
reason-attack = Соперник не наберёт очков, пока не сыграет карту { $parry }.
reason-attack-for-good = Все карты { $parry } вышли, так что соперник больше не наберёт очков.
reason-useless = Для этой защиты не осталось атак.
reason-spare = У тебя есть ещё одна такая.
reason-wait = Остальные карты останутся на потом.
reason-stuck = Сыграть нечем, так что одну придётся сбросить.

deck =
    В колоде { $cards } { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }
standing = { $name }: { $total } очков.
standing-blocked = { $name }: { $total } очков, стоит из-за карты { $attack }, нужна карта { $parry }.
to-move = Ходит { $name }.
over = Партия окончена.
seen = Уже сыграно или сброшено: { $counts }.
history = Ходы:
playable = Можно сыграть: { $cards }.

offer-score = Набрать { $points }: будет { $total }
offer-play = Сыграть: { $card }
offer-attack = { $card }: остановить соперника
offer-parry = { $card }: ехать дальше
offer-discard = Сбросить: { $card }
button-discard = Сбрось карту:
button-or-discard = Или сбрось карту:

refusal-over = Эта партия окончена. Начни новую: `/points challenge`.
refusal-not-your-turn = Твой ход ещё не настал. А пока свои карты можно посмотреть через `/hand`.
refusal-unreadable = Я не знаю такой карты. Введи `50`, `100`, от `A1` до `A3`, от `P1` до `P3` или название, например `прокол`.
refusal-not-held = У тебя нет карты { $card }. На руке: { $hand }.
refusal-wrong-action = Карта { $card } для этого не годится.
refusal-nothing-to-parry = Тебя никто не остановил, так что карте { $card } нечего снимать.
refusal-blocked = Очков не набрать, пока действует атака { $attack }. Её снимает только { $parry }.
refusal-already-blocked = Соперник уже стоит из-за карты { $attack }, а атаки не складываются.
refusal-all-blocked = Все соперники уже стоят, а атаки не складываются.
refusal-needs-target = Атаковать можно нескольких соперников: укажи одного в `target`.
refusal-unknown-target = Не понимаю, какой это игрок. Выбери `target` из списка или введи букву на его машине.
refusal-own-target = Себя атаковать нельзя.
refusal-target-left = Этот игрок сошёл с дистанции.
refusal-target-blocked = Этот игрок уже стоит из-за карты { $attack }, а атаки не складываются.
refusal-takes-no-target = Карте { $card } здесь не нужен `target`.
refusal-wrong-parry = { $card } не снимает атаку { $attack }: нужна карта { $parry }.
advice-play = Можно ввести { LIST($commands, type: "disjunction") }, а иначе `/points discard`.
advice-discard = Ни одной из твоих карт не сыграть: введи `/points discard`.

rank = { $rank }-е
table-result-win = ты побеждаешь
table-result-draw = ты делишь первое место
table-result-loss = у тебя { $rank } место
table-ends = Это завершит партию: { $result }.
table-hint-score = С картой { $card } партия кончается, и { $result }.
table-hint-last = Это последний ход: с любой картой { $result }.
played-left = { $name } сходит с дистанции.
standing-left = { $name }: вне гонки.
standing-needs = { $name }: { $total }, стоит, нужна карта { $parry }.
standing-ranked = { $name }: { $rank } место, { $total }.
offer-attack-any = { $card }: остановить соперника
offer-attack-car = { $card }: остановить машину { $letter }
offer-target = { $name }, { $total } очков
button-target = Против кого сыграть { $card }:
button-back = Назад к картам
advice-targets = Целью может быть { LIST($targets, type: "disjunction") }.
picture-you = Ты
picture-left = Вне гонки
picture-target = Цель
picture-shared = Делят победу

picture-points = очк.
picture-to-play = Ходит
picture-to-go = ещё { $points }
picture-arrived = Финиш!
picture-blocked = Стоит
picture-needs = ждёт { $parry }
picture-deck =
    { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }
picture-last-turn = Последний ход!
picture-start = Гонка до 1000
picture-did-score = едет
picture-did-attack = атака
picture-did-parry = защита
picture-did-discard = сброс
picture-draw = Ничья
picture-no-result = Без результата
picture-legend = Атаки и защиты от них
picture-seen = уже вышли
picture-your-cards = Твои карты
picture-drawn = Новая
picture-unplayable = только сброс
picture-play = Ход
picture-discard = Сброс
picture-share = { $seen } из { $copies }

picture-help-turn = Играй или сбрасывай по карте
picture-help-block = Атака не даёт сопернику набирать очки
picture-help-lift = Её снимает защита с тем же номером
picture-help-end = Колода кончилась? Решают очки.
help-alt-text = Две машины мчатся к 1000 с картами по 50 и 100 очков. Одну остановила атака. A1 «Красный свет» снимается картой P1 «Зелёный свет», A2 «Прокол» — картой P2 «Запаска», а A3 «Пустой бак» — картой P3 «Бензин». Когда колода кончается, побеждает тот, у кого больше очков.

lesson-score-task = Побеждает машина, которая первой наберёт 1000: вырвись вперёд, сыграв самую крупную карту.
lesson-score-done = Ты впереди, 200:150. Каждый ход ты берёшь одну карту и одну тратишь.
lesson-score-retry = Не совсем: вперёд выводит только 100. Её кнопка в верхнем ряду.
lesson-parry-task = Прокол не даёт набирать очки: сыграй защиту с тем же номером.
lesson-parry-done = Снова в пути! P1 снимает A1, P2 — A2, а P3 — A3.
lesson-parry-retry = Так ты останешься стоять. Атака — A2, значит играй P2, а кнопки 🗑️ оставь на потом.
lesson-discard-task = Ты стоишь, и сыграть нечем: сбрось защиту, все три атаки для которой уже вышли.
lesson-discard-done = Верно подмечено: все A3 вышли, и P3 уже не понадобится. Белые точки считают вышедшие карты.
lesson-discard-retry = Эта карта ещё может пригодиться. Найди атаку с тремя белыми точками и сбрось защиту от неё.
lesson-attack-task = Сопернику до финиша всего 100 очков: останови его атакой.
lesson-attack-done = Стоит на красном! Пока он не сыграет P1, очков ему не набрать.
lesson-attack-retry = Тогда карта 100 принесёт ему победу. Попробуй красную карту, A1.
lesson-win-task = У вас обоих по 900: финишируй раньше соперника.
lesson-win-done = 1000 очков: победа! Если колода кончится раньше, победит тот, у кого больше очков.
lesson-win-retry = Совсем рядом! Нужно 100 очков, и их даёт кнопка с 🏁.

review-target = Тот соперник был для тебя опаснее.
review-keep = Полезнее было оставить карту { $card }.
review-keep-parry = Карту { $card } стоило оставить: атака { $attack } ещё могла тебя остановить.
