title = Blox
summary = Води фишки по полю картами, сноси башни и строй новые, повыше.
help =
    { "**" }Сноси башни, строй новые повыше и набери больше очков.**
    У тебя 4 фишки и 5 закрытых карт. Карта двигает фишку ровно на столько клеток: ⬇️ S3 — на 3 клетки на юг (N — север, E — восток, W — запад). Перепрыгивать ничего нельзя. Из резерва фишка входит через любой столбец: A — сверху картой ⬇️, B — снизу картой ⬆️.

    { "**" }В свой ход сделай что-то одно**
    💥 **Снести**: встань на башню, высота которой равна номеру фазы, и заплати второй картой с этим числом. За каждый этаж — очко и блок. С 7 блоками и больше сносить нельзя.
    🏗️ **Построить**: преврати свою фишку в башню на этаж выше номера фазы. Это стоит столько же блоков и карту с этим числом и даёт по очку за этаж. Фишка вернётся в резерв.
    🥊 **Сбить**: встань на чужую фишку и отправь её в резерв: 1 очко.
    📥 **Ввести** фишку или 👣 **передвинуть** её на пустую клетку.
    🔄 **Обменять** все 5 карт.
    Затем ты добираешь карты до 5.

    { "**" }Три фазы**
    В фазе 1 сносят башни высотой 1, в фазе 2 — высотой 2, в фазе 3 — высотой 3. Фаза кончается, когда таких башен остаётся не больше одной. Партия кончается с последней фазой или после 100 ходов подряд без стройки и сноса.

    Начни с `/blox challenge`, нажми **Играть**, а потом кнопку с нужной клеткой. Красный **!** отмечает твою фишку, которую могут сбить, а 🏁 — ход, завершающий партию. `/learn` научит всему за пять минут, а `/blox pause` отложит партию.

description = Играть в Blox: сноси башни и строй новые, повыше
command-challenge = Вызвать кого-нибудь на партию в Blox
option-phases = Сколько фаз играть: 1 — короткая партия, 3 (по умолчанию) — полная
option-position = Файл с начальной диаграммой, как из /blox pause; партия будет без рейтинга
command-add = Ввести фишку из резерва на пустую клетку
command-move = Передвинуть свою фишку на пустую клетку
command-knockoff = Встать на чужую фишку и отправить её в резерв: 1 очко
command-demolish = Встать на башню высотой с номер фазы и забрать её блоки
command-build = Превратить свою фишку в башню, потратив блоки
command-exchange = Обменять свои 5 карт на новые; на это уходит ход
command-pause = Отложить партию и получить её диаграмму файлом
option-card = Карта, которая двигает фишку, например S3 или Ю3 (3 клетки на юг)
option-column = Столбец, через который входит фишка, от 1 до 9
option-from = Клетка твоей фишки, например c3, или x7, чтобы войти из резерва через столбец 7
option-pay = Вторая карта, с числом по высоте башни; можно не указывать, если подходит одна
option-at = Клетка фишки, которая станет башней, например c3
option-build-card = Карта с числом по высоте новой башни; можно не указывать, если подходит одна

typed-north = с, север, на север, вверх
typed-south = ю, юг, на юг, вниз
typed-east = в, восток, на восток, вправо, направо
typed-west = з, запад, на запад, влево, налево

terms-length =
    { $phases ->
        [1] Только фаза 1
        [2] Фазы 1 и 2
       *[3] Полная партия: 3 фазы
    }
variant =
    { $phases ->
        [1] Короткая партия (1 фаза)
        [2] Средняя партия (2 фазы)
       *[3] Полная партия (3 фазы)
    }
terms-imported = Начало с загруженной позиции, в фазе { $phase }: без рейтинга
terms-challenger-is-b = Автор вызова играет за B, чья рука показана в файле
terms-hand-known = ⚠️ В файле была рука соперника (B), так что автор вызова может её знать

opening = Партия началась! Сначала сносим башни высотой { $phase }.
new-phase = 🔔 **Фаза { $phase }!** Теперь сносим башни высотой { $phase } и строим высотой { $height }.
last-phase-over = 🏁 Последняя фаза окончена.
quiet-over = 🏁 { $turns } ходов без стройки и сноса: партию решают очки.
countdown =
    ⏳ Партия закончится через { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }, если никто не построит и не снесёт башню.
your-cards = Твои карты:
hint-stock-full =
    С { $blocks } { $blocks ->
        [one] блоком
       *[other] блоками
    } сносить нельзя: сначала построй башню.
hint-only-exchange = Ни одной из этих карт не сыграть: обменяй их.
hint-best =
    В этот ход можно набрать { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }.
hint-no-pay = Для сноса нужна лишняя карта с числом { $phase }.
hint-unpaid =
    { $towers ->
        [1] До башни на { LIST($squares) } можно дойти, но нет лишней карты с числом { $phase }, чтобы заплатить.
       *[other] До башен на { LIST($squares) } можно дойти, но нет лишней карты с числом { $phase }, чтобы заплатить.
    }
hint-threats =
    { $count ->
        [1] Твою фишку на { LIST($pieces) } могут сбить.
       *[other] Твои фишки на { LIST($pieces) } могут сбить.
    }
ending =
    завершит партию: { $result ->
        [win] победа
        [lose] поражение
       *[draw] ничья
    } { $own }:{ $other }
hint-ending =
    { $action ->
        [demolish] Снос башни сейчас
        [knockoff] Удар по фишке сейчас
       *[other] Ход без очков
    } { $ending }.

phase = Фаза { $phase } из { $phases }
to-move = Ходит { $name }.
over = Партия окончена.
stock =
    { $name }: { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }, { $blocks } { $blocks ->
        [one] блок
        [few] блока
       *[other] блоков
    }, { $reserve } { $reserve ->
        [one] фишка
        [few] фишки
       *[other] фишек
    } в резерве
stock-and-pieces = { $stock }, на поле: { $squares }
towers = Башни высотой { $height }: { $squares }.
demolitions-left =
    До конца { $ends ->
        [game] партии
       *[phase] фазы
    } ещё { $count } { $count ->
        [one] снос
        [few] сноса
       *[other] сносов
    }.
spent = Вышли после тасовки: { $cards }.
previewed = Показан, но ещё не сделан ход: { $move }.

menu-more =
    Ещё { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
button-exchange = Обменять карты
button-ending =
    { $move } · { $result ->
        [win] победа
        [lose] проигрыш
       *[draw] ничья
    } { $own }:{ $other }
with-ending = { $move } — { $ending }
offer-exchange = Обменять все 5 карт
offer-pause = Отложить партию
offer-add = Ввести фишку на { $to }
offer-move = Пойти на { $to }
offer-knockoff = Сбить фишку на { $to }
offer-demolish = Снести башню на { $to }
offer-build = Построить башню на { $to }
with-points =
    { $offer } (+{ $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    })
toward-north = на север
toward-south = на юг
toward-east = на восток
toward-west = на запад
cost-journey =
    { $from ->
        [reserve] Из резерва
       *[square] С { $from }
    }, { $squares } { $squares ->
        [one] клетка
        [few] клетки
       *[other] клеток
    } { $toward } картой { $card }
cost-build =
    Стоит { $blocks } { $blocks ->
        [one] блок
        [few] блока
       *[other] блоков
    } и карту { $card }; фишка вернётся в резерв
cost-exchange = Новая рука, но на это уходит ход
means-card = картой { $card }
means-journey =
    { $from ->
        [reserve] из резерва
       *[square] с { $from }
    } картой { $card }
with-payment = { $journey }, заплатив { $pay }

preview-ending = Этот ход { $ending }.
preview-blocks =
    Ты займёшь её клетку и получишь { $blocks } { $blocks ->
        [one] блок
        [few] блока
       *[other] блоков
    }.
preview-sent-home = Ты займёшь её клетку, а она вернётся в резерв.
preview-phase = Затем начнётся фаза { $phase }.
preview-exposed =
    { $count ->
        [1] После этого твою фишку на { LIST($squares) } смогут сбить.
       *[other] После этого твои фишки на { LIST($squares) } смогут сбить.
    }

reason-build = Так { $points } блока превращаются в { $points } очка.
reason-demolish =
    { $points ->
        [one] Это даёт { $points } очко и блок для стройки.
       *[other] Это даёт { $points } очка и столько же блоков для стройки.
    }
reason-knockoff = Это даёт 1 очко, а сопернику придётся вводить фишку заново.
reason-prepares =
    С оставшимися картами эта фишка сможет следующим ходом { $action ->
        [build] стать башней на { $at }
        [knockoff] сбить фишку на { $at }
       *[demolish] снести башню на { $at }
    }.
reason-escapes = На нынешней клетке эту фишку могут сбить, а на новой — нет.
reason-lines-up = Оттуда карта { $card } доведёт до башни на { $at }.
reason-add = В игре станет на одну фишку больше.
reason-new-card = Так { $card } меняется на новую карту, а остальные четыре остаются.
reason-only-exchange = Ни одной из твоих карт не сыграть.
reason-nothing-scores = Эти карты сейчас не дают очков, а пять новых могут дать.
reason-fresh-hand = Поле не меняется, а ты получаешь пять новых карт.

played-add = **{ $name }** вводит фишку на **{ $to }** { $means }
played-move = **{ $name }** ходит на **{ $to }** { $means }
played-knockoff = **{ $name }** сбивает фишку на **{ $to }** { $means }
played-demolish = **{ $name }** сносит башню на **{ $to }** { $means }
played-build = **{ $name }** строит башню на **{ $to }** { $means }
played-exchange = **{ $name }** меняет все 5 карт
last-move = { $played }.
last-move-scored =
    { $played }: **+{ $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    }**.

refusal-game-over = Эта партия окончена. Начни новую: `/blox challenge`.
refusal-not-your-turn = Твой ход ещё не настал.
refusal-card-not-held = У тебя нет карты { $card }. Твои карты покажет `/hand`.
refusal-reserve-empty = Резерв пуст: все твои фишки на поле.
refusal-no-piece-there =
    На { $at } нет твоей фишки. { $pieces ->
        [0] Они все в резерве.
       *[other] Твои стоят на { $squares }.
    }
refusal-wrong-entry = Твои фишки входят ходом { $toward }, картой от { $letter }1 до { $letter }4.
refusal-off-board = Карта { $card } с { $from } уводит за край поля.
refusal-tower-in-the-way = Мешает башня на { $at }: фишки не прыгают.
refusal-piece-in-the-way = Мешает фишка на { $at }: фишки не прыгают.
refusal-own-piece = Этот ход ведёт на твою же фишку на { $at }.
refusal-wrong-height = Высота башни на { $at } — { $height }, а в фазе { $phase } сносят только башни высотой { $phase }.
refusal-tower-unpaid = Этот ход ведёт на башню ({ $at }). Для сноса нужна вторая карта с числом { $number }, а лишней у тебя нет.
refusal-wrong-action =
    { $fits ->
        [add] Этот ход вводит фишку на пустую клетку ({ $at }).
        [knockoff] Этот ход ведёт на чужую фишку ({ $at }).
        [demolish] Этот ход ведёт на башню ({ $at }).
       *[move] Этот ход ведёт на пустую клетку ({ $at }).
    }
refusal-stock-full = Этот ход ведёт на башню, но у тебя { $blocks } блоков, а сносить можно, пока их меньше { $limit }.
refusal-too-few-blocks = На башню высотой { $height } нужно { $height } блока, а у тебя { $blocks }. Блоки дают за снос.
refusal-wrong-number = Картой { $card } не заплатить за башню высотой { $number }: в `{ $option }` нужна карта с числом { $number }.
refusal-card-used-twice = У тебя только одна { $card }: ею нельзя и пойти, и заплатить.
refusal-no-card-fits =
    { $option ->
        [pay] Для сноса нужна вторая карта с числом { $number }, а лишней у тебя нет.
       *[card] Для стройки нужна карта с числом { $number }, а у тебя её нет.
    }
refusal-several-cards-fit = Какую карту потратить? Укажи в `{ $option }` { $cards }.
either = { $first } или { $second }
refusal-bad-option =
    { $option ->
        [pay] `pay` — это направление (N, S, E, W или С, Ю, В, З) и число от 1 до 4, например `N1`.
        [column] `column` — это число от 1 до 9.
        [from] `from` — это клетка от `a1` до `i9`, а для фишки в резерве — `x` и столбец входа, например `x7`.
        [at] `at` — это клетка твоей фишки на поле, от `a1` до `i9`.
       *[card] `card` — это направление (N, S, E, W или С, Ю, В, З) и число от 1 до 4, например `S3`.
    }

advice-play = Можно сыграть { $command }.
advice-exchange = Ни одной из твоих карт не сыграть: введи `/blox exchange`.
advice-others = Возможные ходы покажет `/hand`.

refusal-bad-phases = `phases` может быть 1, 2 или 3.
refusal-no-diagram = В этом файле нет диаграммы Blox. Пришли простой текст, который начинается со строки вроде `Phase: 1`, как из `/game export`.
refusal-diagram-too-long = Файл больше 64 КиБ. Пришли только диаграмму.
refusal-repeated-line = Строка { $line } файла повторяет настройку. Оставь одну.
refusal-second-diagram = Со строки { $line } начинается вторая диаграмма. Оставь только ту, с которой хочешь играть.
refusal-too-many-copies = В строке { $line } файла пятая карта { $card }, а в колоде их только 4.
refusal-past-last-phase = В этой позиции фаза { $phases } уже позади, и партия сразу бы закончилась. Укажи в `phases` не меньше { $phase }.
refusal-already-over = Партия на этой диаграмме уже окончена. Пришли позицию, в которой ещё можно играть.
refusal-row-length = Клеток в строке { $line } файла: { $squares }, а в ряду их 9.
refusal-piece-count = Фишек у { $player } на поле и в резерве (строка { $line }): { $pieces }, а должно быть 4.
refusal-bad-line = В строке { $line } файла ожидается { $expected }.
refusal-diagram-cut-short = Диаграмма обрывается на строке { $line }. Дальше ожидается { $expected }.
expected-phase = фаза от 1 до 3, например `Phase: 1`
expected-player-a = счёт A от 0 до 999, например `Player A: 4 pts`
expected-player-b = счёт B от 0 до 999, например `Player B: 4 pts`
expected-pieces-a = резерв A, например `Pieces: A A`
expected-pieces-b = резерв B, например `Pieces: B B`
expected-blocks = запас от 0 до 9 блоков, например `Blocks: 3`
expected-hand = рука из 5 карт, например `N1 W2 S1 W3 E4` или `?? ?? ?? ?? ??`
expected-north = слово `North`
expected-row = один из 9 рядов поля, где каждая клетка — `.`, от `1` до `4`, `A` или `B`
expected-south = слово `South` после 9 рядов поля
expected-turn = `Turn: A` или `Turn: B`
expected-phases = число фаз от 1 до 3, например `Phases: 2`
expected-quiet = число ходов без стройки и сноса, от 0 до 100, например `Quiet: 12`

picture-points = очк.
picture-blocks =
    { $blocks } { $blocks ->
        [one] блок
        [few] блока
       *[other] блоков
    }
picture-to-play = Ходит
picture-exchanged = Обмен карт
picture-phase = Фаза { $phase }/{ $phases }
picture-demolish = Снести ещё { $count }
picture-to-end =
    до конца { $ends ->
        [game] партии
       *[phase] фазы
    }
picture-would-end = Ход { $ending }
picture-build = Строй
picture-cost = за { $blocks } блока
picture-quiet =
    Без стройки и сноса конец через { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
picture-draw = Ничья
picture-no-result = Без результата
picture-enters = входит здесь
picture-your-cards = Твои карты
picture-its-button = есть кнопка
picture-threatened = могут сбить
picture-only-exchange = Ходов нет
picture-result =
    { $result ->
        [win] Победа
        [lose] Пораж.
       *[draw] Ничья
    }
picture-spent = Вышли после тасовки (всего по 4)
picture-role-moves = ход
picture-role-pays = плата
picture-role-goes = сброс

picture-help-title = Blox: набери больше очков
picture-lesson-title-move = Вход и ход
picture-lesson-text-move = Иди ровно по карте, ничего не перепрыгивая. Входи со своего края.
picture-lesson-title-demolish = Снести
picture-lesson-text-demolish = Встань на золотую башню, заплати картой её высоты и забери блоки.
picture-lesson-title-build = Построить
picture-lesson-text-build = Отдай фишку, блоки и карту за башню на этаж выше золотой.
picture-lesson-title-knock-off = Сбить
picture-lesson-text-knock-off = Встань на чужую фишку, и она вернётся в резерв.
picture-help-phases = Сносят золотые башни. Осталась одна — начинается новая фаза.
help-alt-text = Четыре примера из фазы 1 в Blox. Вход и ход: карта E3 двигает фишку ровно на три клетки на восток. Снести: E3 ставит фишку на башню высотой 1, а вторая карта с числом 1 платит за снос: 1 очко и 1 блок. Построить: карта с числом 2 и два блока превращают фишку в башню высотой 2: 2 очка. Сбить: E3 ставит фишку на чужую, и та возвращается в резерв: 1 очко. В фазе 1 сносят башни высотой 1, в фазе 2 — высотой 2, в фазе 3 — высотой 3; фаза кончается, когда остаётся одна.

lesson-task-enter = Карта ⬇️ S2 вводит фишку сверху на 2 клетки вниз: выбери отмеченную клетку и нажми кнопку с её названием.
lesson-done-enter = Ты на поле! После каждого хода ты добираешь карты до 5.
lesson-retry-enter = Это обмен карт, до него мы ещё дойдём. Попробуй **b5**.
lesson-task-move = Карта двигает фишку ровно на столько клеток, сколько на ней указано: пойди на 3 клетки на восток картой ➡️ E3.
lesson-done-move = Именно так. Фишки не прыгают, поэтому башня на b2 не давала сыграть ⬅️ W2.
lesson-retry-move = Не то. Отсчитай 3 клетки вправо от фишки: на метке там написано E3.
lesson-task-demolish = Золотые башни можно сносить: встань на башню c6 и заплати второй картой с числом 1.
lesson-done-demolish = Рухнула: 1 очко и 1 блок для стройки. Серые башни в этой фазе не сносят.
lesson-retry-demolish = Так можно, но очков не будет. Ходы с очками идут первыми: ищи 💥.
lesson-task-keep = Заплатить можно любой картой с числом 1: снеси башню на d6, но сохрани ⬆️ N1, которая ведёт к башне на c6.
lesson-done-keep = Отличный план! Вытяни ещё одну единицу для платы, и следующей падёт c6.
lesson-retry-keep = Почти. На кнопке сначала карта хода, потом карта платы: найди 💥 без N1.
lesson-task-build = У тебя 2 блока и карта с числом 2: преврати фишку в башню и получи 2 очка.
lesson-done-build = 2 очка, а фишка снова в резерве. Не забывай строить: с 7 блоками сносить нельзя.
lesson-retry-build = Для стройки фишка остаётся на месте. Нажми кнопку 🏗️ с её клеткой, **d5**.
lesson-task-knockoff = Встань точно на фишку соперника, чтобы сбить её и получить 1 очко.
lesson-done-knockoff = Она вернулась в резерв, и вторая карта не понадобилась.
lesson-retry-knockoff = Фишка B всё ещё на месте, в 4 клетках к востоку от тебя: ищи 🥊.
lesson-task-escape = Красный **!** предупреждает, что B может сбить твою фишку: уведи её из этого ряда.
lesson-done-escape = Спасена! Фишка бьёт не дальше 4 клеток и только по своему ряду или столбцу.
lesson-retry-escape = Фишка останется в ряду d, под ударом B. Попробуй пойти на север.
lesson-task-exchange = До башни на c6 дойти можно, но единицы для платы нет: обменяй карты.
lesson-done-exchange = Пять новых карт. На это уходит ход, так что меняй только плохую руку.
lesson-retry-exchange = Так придёт только одна новая карта. Чтобы получить пять, нажми 🔄 в нижнем ряду.
lesson-task-wait = Партия закончится, когда останется одна золотая башня, а ты отстаёшь 5–7, так что набери очки, не завершая её.
lesson-done-wait = 7–7, и партия продолжается. У хода, который её завершит, всегда есть 🏁 и итог.
lesson-retry-wait = Снос — это поражение 6–7, а простой ход не даёт очков. Твои 2 блока стоят 2 очка: ищи 🏗️.
lesson-task-win = Счёт 7–7, золотых башен две: заверши партию победой.
lesson-done-win = Победа 8–7! В долгой партии дальше идёт фаза 2, где золотыми становятся башни высотой 2: они стоят двойку и дают 2 очка. А за ней — фаза 3.
lesson-retry-win = Так у B будет ещё один ход. Ищи 🏁: на этот раз там написано «победа».

review-lost = Твой ход завершил партию, когда счёт был не в твою пользу.
review-passed-up =
    Твой ход принёс на { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
    } меньше.
review-exposed =
    { $count ->
        [1] Твой ход оставил фишку на { LIST($squares) } под ударом.
       *[other] Твой ход оставил фишки на { LIST($squares) } под ударом.
    }
picture-played = Сыграно
picture-better = Лучше
