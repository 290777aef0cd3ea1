format-knockout = На выбывание
format-round-robin = Круговая система
format-swiss = Швейцарская система
format-contest = Конкурс
summary = { $format } · { $count } { $count ->
        [one] игрок
        [few] игрока
       *[other] игроков
    } · { $stage }
stage-open = не начат
stage-running = тур { $round } из { $rounds }
stage-over = окончен
stage-cancelled = отменён
winners = { $count ->
        [1] Победитель: { LIST($names) }
       *[other] Победители: { LIST($names) }
    }
many-winners = Первое место делят { $count } { $count ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }

column-player = Игрок
column-points = Очки
column-record = В-Н-П
tie-break-buchholz = Бухгольц
    .short = Бх
tie-break-sonneborn-berger = Зоннеборн — Бергер
    .short = ЗБ
tie-break-head-to-head = Личные встречи
    .short = ЛВ
tie-break-wins = Выигрыши
    .short = В
tie-break-score = Общий счёт
    .short = ОС
tie-break-key = { $short }: { $name }
decimal = { $value }
row = { $place } · { $name } · { $points } очк. ({ $wins } В, { $draws } Н, { $losses } П)
withdrawn = { $name } (вне турнира)
players-left-out = Не показано игроков: { $count }
struck-key = Зачёркнуты снявшиеся

round = Тур { $round }
quarter-finals = 1/4 финала
semi-finals = Полуфинал
final = Финал
bye = пропуск
part = Часть { $part } из { $parts }, туры { $from }–{ $to } из { $rounds }
latest-rounds = Туры до { $from }-го не показаны
pairing-open = { $first } против { $second }
pairing-bye = { $first } пропускает тур
pairing-won = { $winner } побеждает, { $loser } проигрывает
pairing-forfeit = { $winner } побеждает, { $loser } получает техническое поражение
pairing-neither = { $first } и { $second } выбывают
pairings-left-out = Не показано пар: { $count }

csv-place = Место
csv-name = Имя
csv-username = Имя пользователя
csv-seed = Посев
csv-entry = Заявка
csv-points = Очки
csv-draws = Ничьи
csv-losses = Поражения
csv-withdrawn = Снятие
csv-round = Тур
csv-pairing = Пара
csv-first = Ходит первым
csv-second = Ходит вторым
csv-result = Результат
csv-winner = Победитель
csv-forfeit = Техническое поражение
csv-replays = Ничейные партии
csv-yes = да
result-open = не окончена
result-bye = пропуск тура
result-won = победа
result-draw = ничья
result-neither = поражение обоим
