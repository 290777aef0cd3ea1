about-game = Играть в «{ $game }»
about-challenge = Вызвать кого-нибудь на партию в «{ $game }»
about-start = Начать партию в «{ $game }»
about-daily = Сыграть сегодняшний раунд игры «{ $game }» приватно
about-play = Сделать ход
about-move = Твой ход; выбери его из списка
played-openly = **{ $name }** играет: { $move }.
played-secretly = **{ $name }** делает ход.
playing = { $game }: { LIST($names) }
choose-move = Выбери ход
more-moves = Ещё ходы
not-allowed = Сейчас так ходить нельзя. Возможные ходы покажет `/hand`.
not-a-move =
    { $count ->
        [1] Такого хода у тебя нет. Единственный возможный: { LIST($moves) }.
       *[other] Такого хода у тебя нет. Попробуй, например, { LIST($moves, type: "disjunction") }.
    }

level-easy = Новичок
level-normal = Знаток
level-hard = Мастер

picture-your-turn = Твой ход
picture-winner = Победа
picture-wins = { $name } побеждает!

typed-north = с север вверх наверх
typed-south = ю юг вниз
typed-east = в восток вправо направо
typed-west = з запад влево налево

review-percent = { $chance }%
review-summary = Итог
review-move = Ход { $turn }
review-verdict-won = Победа, и почти без упущений.
review-verdict-won-anyway = Победа, хотя часть шансов была упущена.
review-verdict-won-early = Победа досталась тебе, когда партия оборвалась.
review-verdict-lost-choices = В поражении больше виноваты твои решения, чем случай.
review-verdict-lost-luck = В поражении больше виноваты случай и чужая игра, чем твои решения.
review-verdict-lost-early = Когда партия оборвалась, у тебя ещё были шансы.
review-verdict-drawn = Партия закончилась вничью.
review-verdict-none = Партия закончилась без результата.
review-clean = Серьёзных ошибок не было.
review-slips = Серьёзных ошибок не было, но накопились мелкие неточности.
review-costly = ход { $turn } (−{ $cost })
review-costliest =
    { $count ->
        [1] Единственная серьёзная ошибка — { LIST($moves) }.
       *[other] Дороже всего обошлись { LIST($moves) }.
    }
review-method = Числа — это оценки, в победах на 100 партий. Каждый ход оценён только по тому, что тебе тогда было видно. Игра соперников отнесена к случаю: разбор их ходов выдал бы их карты.
review-course = Твои шансы на победу до твоего хода { $moves }: { $start }% вначале, { $high }% в лучший момент, { $low }% в худший и { $end }% в конце.
review-part = { $label }: { $value }
review-mistake =
    { "" }**Твой ход { $turn } снизил шансы на победу примерно с { $high }% до { $low }%.**
    Сыграно: { $played }
    Лучше: **{ $better }**
    { $why }
review-mistake-alt = Перед твоим ходом { $turn }. Сыграно: { $played } ({ $low }%). Лучше: { $better } ({ $high }%).

review-chart = Твои шансы на победу
review-axis = Твои ходы
review-part-start = В начале
review-part-choices = Твои решения
review-part-luck = Случай и соперники
review-part-early = Ранний конец
review-result-won = Победа
review-result-lost = Поражение
review-result-drawn = Ничья
review-result-none = При остановке
review-mistake-title =
    Ход { $turn } стоил { $cost } { $cost ->
        [one] победы
       *[other] побед
    } из 100
review-played = Сыграно
review-better = Лучше
