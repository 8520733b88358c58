### Russian. Model-written, and not yet checked by a native speaker.

language-name = Русский

number = { $value }
none = Нет
unknown-yet = …
list = { $first }, { $second }
sentences = { $first } { $second }
named-value = { $name }: { $value }
move-of = { $number }/{ $moves }
minutes-and-seconds = { $minutes }:{ $seconds }
decimal = { $whole },{ $tenths }
short-seconds = { $seconds } с
board-size = { $rows } × { $columns }, { $colors ->
        [one] { $colors } цвет
        [few] { $colors } цвета
       *[other] { $colors } цветов
    }
table-size = { $rows } × { $columns }, { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пары
       *[other] { $pairs } пар
    }
size-and-scoring = { $size }, { $scoring }
scoring-name = { $scoring ->
        [classic] классика
        [plain] простой
        [bonus] с бонусом
       *[standard] стандарт
    }
group-worth = { $tiles ->
        [one] { $tiles } фишка
        [few] { $tiles } фишки
       *[other] { $tiles } фишек
    } { $points }
group-size = Группа: { $tiles }
group-builds = Убрать { $tiles }, собрать { $size }
pop-huge = МОЩНО!
pop-giant = ГРАНДИОЗНО!
pop-clear = ЧИСТО!
all-pairs = ВСЕ ПАРЫ!
pairs-in-a-row = { $pairs } ПОДРЯД!
progress-in-points = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
progress-in-moves = { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
progress-in-pairs = ещё { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пары
       *[other] { $pairs } пар
    }
color-red = красный
color-blue = синий
color-yellow = жёлтый
color-green = зелёный
color-lilac = сиреневый
color-orange = оранжевый
color-cyan = голубой
color-white = белый
color-brown = коричневый
color-pink = розовый
color-teal = бирюзовый
color-violet = фиолетовый

back = Назад
close = Закрыть
home = Меню
help = Помощь
play = Играть
pause = Пауза
resume = Дальше
play-again = Ещё раз
new-board = Новое поле
new-game = Новая игра
last-game = Прошлая игра
new-board-short = Новое
last-game-short = Прошлое
zoom = Крупнее
zoom-out = Мельче
less = Меньше
more = Больше
previous-page = Назад
next-page = Дальше
heading-with-page = { $heading } { $page }/{ $pages }
paste-board = Вставить поле
open-file = Открыть файл
sound-is-on = Звук включён.
sound-is-off = Звук выключен.

key-space = Пробел
key-ctrl = Ctrl+{ $key }
key-escape = Esc
key-enter = Enter
key-tab = Tab
key-backspace = Bksp
key-home = Home
key-end = End

logo = Pairfall
card-picture = Картинка игры
board = Поле с фишками
table = Стол с картами
this-turn = Карты этого хода
tiles-by-color = Остаток фишек по цветам
countdown = Время на этот ход
medal = Медаль
stars = Ваши звёзды
goal-star = Звезда за эту цель
medal-bar = Путь к медалям
review-board = Поле перед ходом
review-graph = Лучший достижимый счёт по ходам
review-progress = Готовность разбора
scrubber = Момент игры
palette-sample = Двенадцать цветов
sample-group = Группа фишек

spoken-keys = Стрелки двигают курсор, Enter делает ход, Tab ведёт к кнопкам.
spoken-group = { $color }, группа из { $tiles ->
        [one] { $tiles } фишки
       *[other] { $tiles } фишек
    }, { $points }
spoken-popped = { $tiles ->
        [one] Убрана { $tiles } фишка
        [few] Убраны { $tiles } фишки
       *[other] Убрано { $tiles } фишек
    }, цвет { $color }, { $points }. { $left }.
spoken-lone-tile = { $color }, одиночная фишка
spoken-empty = пусто
spoken-place = столбец { $column }, ряд { $row }
spoken-suggested = рекомендуется
spoken-marked = отмечено
spoken-refused = Одиночную фишку убрать нельзя.
spoken-goal-met = Звезда получена: { $goal }
spoken-goal-open = На звезду: { $goal }
spoken-face-down = закрыта
spoken-face-down-back = закрыта, перевод
spoken-face-down-front = закрыта, слово
spoken-found = найдена
spoken-pairs = { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пары
       *[other] { $pairs } пар
    }
spoken-wins = пока { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[other] { $wins } побед
    }

classic = Классика
puzzle = Задача
memory = Мемори
journey = Поход
daily = Задача дня
start-here = Впервые тут? Научим за минуту
journey-pitch = 100 обучающих задач
journey-stars = Звёзды: { $stars } из { $all }
classic-pitch = Убирайте фишки на время
puzzle-pitch = Без спешки и с тренером
memory-pitch = Открывайте карты, ищите пары
daily-waiting = { $days ->
        [0] Одна задача для всех
        [one] Продлите серию: уже { $days } день
        [few] Продлите серию: уже { $days } дня
       *[other] Продлите серию: уже { $days } дней
    }
daily-done = { $days ->
        [1] Готово. До завтра!
        [one] Готово, { $days } день подряд
        [few] Готово, { $days } дня подряд
       *[other] Готово, { $days } дней подряд
    }
daily-mini-left = Большая пройдена. Теперь Мини!
daily-board-left = Мини пройдена. Теперь Большая!
in-progress = Идёт игра: { $progress }
continue = Продолжить: { $game }, { $progress }
set-up = Условия
records = Рекорды
settings = Опции
quit = Выход
import-note = Файл поля либо ID или сохранение из Same Game Саймона Тэтхема. Файл можно перетащить сюда.

size-small = Малый
size-normal = Средний
size-large = Большой
size-huge = Огромный
size-giant = Гигант
size-contest = Эксперт
rows = Ряды
columns = Столбцы
colors = Цвета
boards = Поля
boards-clearable = Решаемые
boards-random = Случайные
deal = № поля
seed = Номер поля
seed-any = Любой номер
seed-explained = Тот же номер даёт то же поле при этих настройках: { $options }.
players = Игроки
seat-person = Человек
seat-gentle = Добрый робот
seat-easy = Слабый робот
seat-normal = Умелый робот
seat-perfect = Робот-гений
seats-advice = Нажмите на игрока, чтобы посадить робота.
deck = Колода
deck-fills = В колоде { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пары
       *[other] { $pairs } пар
    }, поэтому стол — { $table }.
cards-begin = Карты вначале
begin-covered = Закрыты
begin-shown = Открыты
found-pairs = Готовые пары
pairs-stay = Оставить
pairs-leave = Убрать
decks-title = КОЛОДЫ
deck-pictures = Все картинки
deck-animals = Животные
deck-food = Еда
deck-things = Вещи
deck-numbers = Числа
deck-letters = Буквы
deck-dots = Точки
deck-sums = Примеры
deck-arithmetic = + - × ÷
deck-names = Названия…
deck-names-in = Названия: { $language }
deck-names-advice = Найдите к каждой картинке её название на этом языке.
deck-suits-words = Стол подстроится под слова. Пар: до { $pairs }.
deck-paste = Вставить слова
own-deck-advice = Возьмите список по два слова в строке или свои фото.
preview-strike = Нажмите на пару, чтобы вычеркнуть её.
deck-photos = Мои фото…
deck-words = Мои слова…
unfinished-games = Начатые игры
player-total = { $count ->
        [one] { $count } игрок
       *[other] { $count } игрока
    }
daily-of = Задача дня { $date }
mini-of = Мини { $date }
level-number = Уровень { $number }
retry-name = Ещё раз
keypad-range = От { $low } до { $high }
cancel = Отмена
erase = Стереть
done = Готово
delete = Удалить
keep = Оставить
delete-title = УДАЛИТЬ?
delete-game-warning = Её ходы пропадут навсегда.
delete-deck-warning = Вернуть её можно только из её файлов или из копии.
delete-used-deck-warning = Эта колода нужна начатой игре. Та продолжится с картинками.

classic-title = КЛАССИКА
score = СЧЕТ
high-score = РЕКОРД
new-record = НОВЫЙ РЕКОРД
time-left = ВРЕМЯ
tiles-left = ОСТАЛОСЬ
classic-advice = На ход — { $seconds } с, иначе штраф { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
time-ran-out = Каждые { $seconds } с без хода — минус { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
best-at-this-size = Рекорд для этого размера: { $points }
high-score-beaten = НОВЫЙ РЕКОРД!
paused = ПАУЗА
clock-is-stopped = Время остановлено.
board-cleared = ПОЛЕ ОЧИЩЕНО!
game-over = КОНЕЦ ИГРЫ
ended-with-high-score = ★ Новый рекорд ★
ended-below-high-score = ★ Новый рекорд: { $points } ★
ended-best-at-size = ★ Рекорд для этого размера ★
ended-cleared = Все фишки убраны.
ended-stuck = Ходов больше нет.
moves-made = Ходы
tiles-left-over = Остаток
time-taken = Время

puzzle-title = ЗАДАЧА
daily-title = ЗАДАЧА ДНЯ
mini-title = МИНИ
rival = У ДРУГА
hint-move = Ход?
to-calendar = Дни
seed-is = № { $seed }
random-seed-is = Случайное { $seed }
imported-board = Своё поле
score-by = СЧЕТ ({ $scoring })
target = ЦЕЛЬ
optimal = МАКСИМУМ
undo = Отмена
hint = Совет
coach = Тренер
verdict = Шансы?
rewind = Откат
more-actions = Ещё
menu-title = ЕЩЕ
menu-redo = Повторить ход
menu-last-game = Открыть прошлую игру
start-over = Начать снова
share = Отправить другу
watch-game = Смотреть повтор
share-result = Другу
files = Копирование и файлы
files-title = КОПИРОВАНИЕ И ФАЙЛЫ
copy-board = Копировать поле
export-game = Сохранить игру
files-note = Скопированное поле откроется и в Same Game Саймона Тэтхема.
coach-opening = Копите один цвет для огромной группы и очистите поле.
coach-board-had-help = Здесь была помощь, и каждая попытка идёт с пометкой.
coach-later-try = Повторная попытка. Итогом дня остаётся первая.
coach-later-helped-try = Повторная попытка, с помощью. Итогом дня остаётся первая.
coach-standing = Группы на поле дают { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
coach-pairs-build = Малые ходы собирают большие группы.
coach-rival = Счёт друга: { $points }. Сможете больше?
coach-helped-rival = Счёт друга: { $points }, с помощью. Сможете больше?
plan-save = Копите { $color }: из отмеченных фишек можно собрать группу из { $tiles }.
plan-save-two = Копите { $color } и { $other }: из отмеченных фишек можно собрать группы из { $tiles } и { $more }.
plan-save-marked = Сначала — { $color }, но отмеченные фишки копите для группы из { $tiles }.
plan-cash-in = Пора убирать { $color }: группа из { $tiles } готова.
plan-start-with = Сначала — { $color }.
coach-thinking = Думаю…
coach-hint = Уберите группу в рамке. Это путь к счёту { $points }.
coach-yes = Да, поле ещё можно очистить.
coach-no = Нет, поле очистить нельзя.
coach-unknown = Пока не знаю. Спросите ещё раз — поищу дольше.
coach-no-move = На этом поле нет ни одного хода.
coach-game-over = Разбор покажет, где потеряны очки.
coach-rewinding = Ищу последнюю позицию, где поле можно очистить…
rewind-not-needed = Поле ещё можно очистить, откат не нужен.
rewound-proven = На { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    } назад: последняя позиция, где поле можно очистить.
rewound = На { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    } назад: последняя позиция, где мне удалось очистить поле.
rewind-impossible = Это поле нельзя очистить даже с начала.
rewind-failed = Мне не удалось найти решаемую позицию.
solver-beaten = ВЫ ОБОШЛИ КОМПЬЮТЕР!
no-moves-left = ХОДОВ НЕТ
near-clear = Почти чисто! Осталось: { $tiles }
praise-group = Группа из { $tiles }!
praise-popped = Убрано плиток: { $tiles }!
praise-bronze = БРОНЗОВАЯ МЕДАЛЬ!
praise-silver = СЕРЕБРЯНАЯ МЕДАЛЬ!
praise-gold = ЗОЛОТАЯ МЕДАЛЬ!
redo-ending = Другой конец
group-points = Группы
clearing-bonus = Бонус за очистку
tiles-remaining = Остаток: { $tiles ->
        [one] { $tiles } фишка
        [few] { $tiles } фишки
       *[other] { $tiles } фишек
    }
total = Итого
bronze = БРОНЗА
silver = СЕРЕБРО
gold = ЗОЛОТО
champion = ЧЕМПИОН
bronze-at = Бронза от
silver-at = Серебро от
gold-at = Золото от
best-possible = Максимум
target-was = Цель
daily-streak = Дней подряд
biggest-popped = Лучшая группа
rival-beaten = Вы обошли счёт друга
rival-ahead = Счёт друга
with-help = Сыграно с помощью

level-heading = ПОХОД
level-of = Уровень { $number } из { $levels }
retry-title = ЕЩЕ РАЗ
retry-subtitle = Из вашего разбора
moves-so-far = ХОДЫ
biggest-so-far = ЛУЧШАЯ ГРУППА
tiles-to-go = ОСТАЛОСЬ
goal-clear = Очистите поле.
goal-clear-brief = Всё
goal-clear-in = Очистите поле за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }.
goal-clear-and-score = Очистите поле, набрав { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
goal-group = Уберите группу из { $tiles }.
goal-score = Наберите { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
lesson-pop = Убирайте соседние фишки одного цвета, от двух штук.
lesson-tiles-fall = Фишки падают и образуют новые группы.
lesson-big-groups = Большие группы куда ценнее. Сначала соедините их!
lesson-order = Теперь важен порядок.
lesson-fall = Уберите то, что между фишками, и они сойдутся.
lesson-close = Пустой столбец смыкается.
lesson-never-one = Не оставляйте фишку одну в своём цвете.
lesson-save-one = Не трогайте один цвет, пока он весь не соберётся.
lesson-save-two = Копите два цвета сразу.
lesson-choose = Найдите самый частый цвет и уберите его последним.
lesson-rescue = Убирайте то, что отделяет отставшие плитки.
lesson-look-ahead = Перед ходом смотрите, что соединится в каждом цвете.
lesson-plan-ending = Когда групп мало, просчитайте каждый порядок.
lesson-master = Досюда играл компьютер. До огромной группы { $moves } ходов.
obstacle-lone-tile = Фишка цвета «{ $color }» осталась одна: поле не очистить. Отмените ход!
obstacle-no-moves = Слишком много ходов. Отмените ход!
obstacle-too-few = Нет цвета с { $tiles ->
        [one] { $tiles } фишкой
       *[other] { $tiles } фишками
    }. Отмените ход!
coach-no-star = Звезду уже не получить. Отмените ход или начните заново.
coach-hint-stars = Уберите группу в рамке. Это путь к { $stars ->
        [one] { $stars } звезде
       *[other] { $stars } звёздам
    }.
coach-hint-goal = Уберите группу в рамке. Это путь к цели.
coach-better-move = Ход получше — в рамке.
coach-well-done = Отлично!
restart = Заново
try-again = Ещё раз
to-map = Карта
next-level = Дальше
skip-level = Пропуск
level-won = ОТЛИЧНО!
level-perfect = ИДЕАЛЬНО!
goal-reached = ПОЛУЧИЛОСЬ!
goal-missed = ПОКА НЕТ
goal-was = Цель: { $goal }
next-star = Ещё на звезду: { $goal }

review = Разбор
review-title = РАЗБОР
review-waiting = РАЗБИРАЮ ВАШУ ИГРУ
move = ХОД
move-cost = ЦЕНА ХОДА
next-mistake = К ошибке
watch-solver = Игра компьютера
play-on = Доиграть
film = GIF
save-film = Сохранить GIF
step-back = Назад
step-on = Далее
replay-title = ЗАПИСЬ
replay-board = Поле { $number }/{ $boards }
replay-turn = Ход { $number }/{ $turns }
replay-is-damaged = Ходы этой партии повреждены.
solver-title = КОМПЬЮТЕР
points = ОЧКИ
speed = Темп ×{ $times }
replay-ends-with = Всего эти ходы дают { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }.
study = Изучить
study-board = Изучить это поле
try-again-here = Переиграть отсюда
mistake-short = Ошибка
watch-short = Показ
review-totals = Ваши ходы дают { $score }. Лучшее, что удалось найти: { $best }.
review-no-moves = Пока нет ходов для разбора.
review-from-move = Мои заметки — с хода { $number }.
with-hints = { $text } Сыграно с советами.
with-penalty = { $text } Штраф за время: { $points }.
review-yours = Ваш
review-better = Лучше
review-good-move = Ваш ход
review-after = После вашего хода
review-lost-group = Упущенная группа
review-leftovers = После: остаток
review-board-after = Поле после хода
review-no-better = Хороший ход. Лучше найти не удалось.
review-flawless = Отличная игра! Ходов лучше я не вижу.
review-advised = Этот ход советовал я. Второй поиск нашёл вариант лучше.
best-move = Ваш лучший ход
best-move-was = Ход { $number }: { $color }, группа из { $tiles }!
lessons-follow = Уроков впереди: { $lessons }.
no-lessons = Простых и важных поправок я не нашёл.
lesson-number = Урок { $number } из { $lessons }
own-score = ВАША ИГРА
better-score = ЛУЧШЕ
lesson-bigger = Вы убрали { $own } ({ $color }). С хода { $number } можно собрать { $better }.
lesson-clear = С хода { $number } другой порядок очищает поле.
lesson-ending = С хода { $number } другая концовка даёт на { $points } больше.
lesson-wins = Это { $medal }!
lesson-nears = Тогда { $medal } в { $points } очк.
watch-again = Ещё раз
try-lesson = Сыграть
full-analysis = Анализ

reason-strands = Фишка цвета «{ $color }» остаётся одна, и поле очистить нельзя.
reason-unclearable = Поле можно было очистить. После этого хода — нельзя.
reason-no-clear-found = Поле можно было очистить. После этого хода мне не удалось найти способ.
reason-more-leftovers = Теперь мой лучший вариант оставляет { $to ->
        [one] { $to } фишку
        [few] { $to } фишки
       *[other] { $to } фишек
    }, а { $from ->
        [0] раньше очищал поле
       *[other] не { $from }
    }.
reason-costlier-leftovers = Теперь штраф за остаток в моём лучшем варианте — { $to }, а не { $from }.
reason-spends-early = Рано тратить { $color }: в наибольшей найденной мной группе ({ $color }) теперь { $to }, а не { $from }.
reason-splits = Ход дробит { $color }: в наибольшей найденной мной группе ({ $color }) теперь { $to }, а не { $from }.
reason-other-color = Упущена группа из { $from } ({ $color }). Наибольшая, что мне удалось найти после хода, — из { $to } ({ $other }).
reason-smaller-groups = Ход дробит { $color }: найденные мной группы дают { $to } вместо { $from }.

map-meadow = Воздушный луг
map-meadow-idea = Чем больше группа, тем лучше.
map-falls = Янтарный каскад
map-falls-idea = Сближайте фишки падением.
map-canyon = Каньон столбов
map-canyon-idea = Уберите столбец, и поле сомкнётся.
map-snowfield = Мыс пингвинов
map-snowfield-idea = Не оставляйте одиночек.
map-cave = Грот алмазов
map-cave-idea = Копите один цвет до конца.
map-sea = Море двух лун
map-sea-idea = Копите два цвета сразу.
map-orchard = Яблоневый сад
map-orchard-idea = Берегите самый частый цвет.
map-downs = Пастушьи холмы
map-downs-idea = Соберите отставшие плитки.
map-town = Город фонарей
map-town-idea = Смотрите на ход вперёд.
map-summit = Рассветный пик
map-summit-idea = Продумайте концовку.
map-previous = Глава назад
map-next = Глава вперёд
map-play = На уровень { $level }
map-stars = { $stars }/{ $most }
map-finished = Вы прошли весь поход!
map-locked = До уровня { $level } осталось пройти уровней: { $levels }.
spoken-locked = закрыт
chapter-done = Глава пройдена!
finale-next = Теперь попробуйте взять серебро в задаче дня.
use-look = Выбрать: { $look }
look-in-use = Выбрано: { $look }
tile-looks = Плитки
tile-looks-note = Каждая глава похода открывает узор. Он виден в обычной палитре.
look-locked = Эти плитки открывает глава «{ $chapter }».
look-plain = Гладкие
look-bubbles = Пузыри
look-wood = Дерево
look-bricks = Кирпич
look-ice = Лёд
look-gems = Грани
look-waves = Волны
look-wicker = Лоза
look-quilt = Лоскуты
look-lanterns = Фонари
look-stars = Звёзды

calendar-title = ЗАДАЧА ДНЯ
calendar-streak = { $days ->
        [0] Начните серию
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[other] Серия: { $days } дней
    }
calendar-month-name = { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }
calendar-weekday = { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
calendar-month = { $month } { $year }
calendar-date = { $day } { $number ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
calendar-date-today = Сегодня, { $day } { $number ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
calendar-today = Сегодня
earlier-month = Месяц назад
later-month = Месяц вперёд
calendar-board = Большая
calendar-mini = Мини
calendar-board-pitch = Одна для всех
calendar-mini-pitch = Минуты на две
calendar-go-on = Доиграть
calendar-finished = Сыграна
calendar-helped = с помощью
calendar-result-helped = { $result }, с помощью
calendar-both-results = { $first }. { $second }
calendar-day-results = { $date }. Большая: { $board }. Мини: { $mini }.
calendar-not-finished = Не сыграна
calendar-share = Другу
daily-number = { $name } #{ $number }
cleared-badge = ОЧИЩЕНО
later-try-result = Повторная попытка (итог дня: { $points })
best-later-try = Лучшая повторная попытка
compare-you = Вы
compare-friend = Друг
compare-ahead = Вы впереди на { $points }!
compare-behind = Друг впереди на { $points }.
compare-tie = Ничья!
compare-helped = Другу помогали.
statistics = Статистика
best-streak = Лучшая серия
next-boards-in = Новые задачи через
hours-and-minutes = { $hours } ч { $minutes } мин
daily-graph = Последние результаты и их тенденция
trend-too-soon = После шести результатов здесь появится тенденция.
trend-up = Рост! Обычный счёт за последние { $count }: { $now }, раньше { $before }.
trend-level = Обычный счёт за последние { $count }: { $now }, раньше { $before }.
statistics-note = Медали и счёт — итоги дней без помощи.
medal-and-points = { $medal ->
        [gold] Золото, { $points }
        [silver] Серебро, { $points }
        [bronze] Бронза, { $points }
       *[none] { $points }
    }

sharing-title = ОТПРАВКА
sharing-daily = Pairfall, задача дня #{ $number }, { $date }
sharing-mini = Pairfall, мини #{ $number }, { $date }
sharing-level = Pairfall, поход, уровень { $number }
sharing-puzzle = Pairfall, { $board }
sharing-cleared = { $result }, поле очищено
sharing-unaided = Лучшая группа: { $tiles }, без помощи
sharing-helped = Лучшая группа: { $tiles }, с помощью
sharing-without-help = Без помощи
sharing-with-help = С помощью
sharing-invitation = Попробуйте и вы!
sharing-picture = Полоса, которая показывает, до какой медали дошёл счёт
sharing-code = Код этого поля
sharing-code-note = Вставьте код в Pairfall — откроется то же поле.
sharing-link-note = Друг получит ссылку на это же поле.
sharing-copy = Копировать
sharing-send = Отправить
sharing-copied = Сообщение скопировано. Вставьте его в чат.
sharing-sent = Сообщение передано.

memory-title = МЕМОРИ
pairs-left = ОСТАЛОСЬ ПАР
player-fox = Лиса
player-monster = Монстр
player-dino = Дино
player-lion = Лев
player-robot = Робот
player-numbered-robot = Робот { $number }
picture-on-color = { $picture }, фон { $color } ({ $number })
card-of-dots = { $dots ->
        [one] { $dots } точка
        [few] { $dots } точки
       *[other] { $dots } точек
    }
card-of-photo = фото { $number }
blank-card = пусто
memory-advice = { $turns ->
        [0] Откройте две карты.
        [one] Сделан { $turns } ход.
        [few] Сделано { $turns } хода.
       *[other] Сделано { $turns } ходов.
    }
preview-advice = Запоминайте! Затем нажмите на карту.
preview-look-alikes = Фото с одним номером похожи. Нажмите на одно, чтобы вычеркнуть.
preview-like = похожее, группа { $number }
preview-nothing-left-out = Ничего не пропущено.
preview-front = Слово
preview-back = Перевод
preview-separator = Разделитель
preview-first-line = Первая строка
preview-encoding = Кодировка
first-line-heading = Заголовок
first-line-pair = Пара
separator-tab = Табуляция
separator-space = Пробел
whose-turn = Ходит { $player }
one-card-up = { $place }: { $face }. Где же пара?
cards-missed = Не пара: { $first } и { $second }
cards-matched = Пара! Осталось: { $pairs }.
goes-again = Пара! { $player } ходит снова.
own-deck-gone = Вашей колоды нет в хранилище, поэтому здесь картинки.
every-pair-found = Все пары найдены!
ladder = Лесенка
rung-number = Лесенка, шаг { $number }
next-rung = Дальше
to-home = Меню
celebration = Победитель в короне
well-done = ОТЛИЧНО!
a-draw = НИЧЬЯ!
you-win = ПОБЕДА!
player-wins = { $player } побеждает!
details = Итоги
details-title = ИТОГИ ИГРЫ
preview-unranked = Игры с показом карт не идут в рекорды.
player-analysis = { $player }: { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пары
       *[other] { $pairs } пар
    }, { $misses ->
        [one] { $misses } лишний промах
        [few] { $misses } лишних промаха
       *[other] { $misses } лишних промахов
    }
stars-explained = Считаются лишь промахи, которых можно было избежать: до { $three } — три звезды, до { $two } — две.
turns-taken = Ходы
perfect-turns = В среднем с идеальной памятью
avoidable-misses = Лишние промахи
flawless-and-lucky = Без ошибок, да ещё и повезло.
flawless-but-unlucky = Без ошибок. Просто не везло.
lucky-despite-slips = Удача покрыла ошибки.
slips-cost-turns = Каждая ошибка стоила хода и очка.

## Arcade

arcade = Аркада
arcade-title = АРКАДА
arcade-pitch = Забег, Спринт, Поток
games-played = Сыграно: { $played }.
seed-same-for-all = Один номер даёт всем одну игру.
run = Забег
run-title = ЗАБЕГ
run-pitch = Двенадцать этапов с талисманами
run-of-the-day = Забег дня
run-of = Забег { $date }
run-number = Забег { $seed }
run-stage = Этап { $stage }/{ $stages }
run-stages-won = Этапов: { $won } из { $stages }
run-goal = ЦЕЛЬ
run-advice = Наберите { $points }, пока есть ходы. Большие группы дают больше.
run-to-go = Ещё { $points }.
run-goal-reached = Цель взята! Остальное идёт в общий счёт.
run-next-goal = Следующий этап требует до { $points }.
run-pick = ВЫБЕРИТЕ ТАЛИСМАН
run-short = На последнем этапе не хватило { $points }.
run-replay-won = Цель: { $goal }. Победа: { $points }.
run-replay-lost = Цель: { $goal }. Поражение: { $points }.
run-proof = Это было возможно
run-won = ПОБЕДА!
new-run = Новый забег
harder-run = Сложнее
run-level = Сложность
run-levels-note = Победа открывает следующую сложность с целями выше.
charms = Талисманы
charms-title = ВАШИ ТАЛИСМАНЫ
charms-note = Сначала сложение, потом умножение.
charm-times = ×{ $factor }
charm-pair = Каждая пара
charm-three-or-four = Группа из 3 или 4
charm-other-color = Другой цвет, чем прошлый
charm-same-color = Тот же цвет подряд
charm-column = Каждый пустой столбец
charm-bigger = Группа больше прошлой
charm-late = Группы от 8, за каждый ход до них
charm-biggest = Новая самая большая группа этапа
charm-few-left = В конце, за каждую плитку меньше 15
charm-color = Цвет: { $color }
charm-first-moves = Первые три хода
charm-second-half = Когда плиток 50 или меньше
charm-large = Группы от 18
charm-tall = Группы высотой от 5
charm-wide = Группы шириной от 6
charm-odd = Группы нечётного размера
charm-fourth = Каждый четвёртый ход
charm-floating = Группы, не касающиеся дна
help-run = Возьмите цель каждого из двенадцати этапов. Промах завершает забег. Нет часов, отмены и подсказок.
help-run-charms = После этапа вы берёте талисман до конца забега. Он меняет очки, но не ходы.
help-run-fair = Любую цель можно взять с вашими талисманами. После поражения можно посмотреть как.
rush = Спринт
rush-title = СПРИНТ
rush-pitch = Три минуты окончаний
rush-board = Поле { $number }
rush-cleared = РЕШЕНО
rush-boards = Решено: { $boards }
rush-misses = Ошибок: { $misses }
rush-advice = Очистите поле. Верных ходов мало! Первый запустит часы.
rush-missed = После этого хода поле не очистить.
rush-replay-missed = После последнего хода поле не очистить.
rush-earlier-miss = Здесь вы уже ошибались. Очистите его!
rush-lost-game = Это из вашей партии, и его можно очистить.
rush-time-up = Время вышло!
rush-rating = Ваш рейтинг на этом устройстве: { $rating }
rush-rating-change = { $rating } ({ $change })
study-title = ОШИБКИ
study-mistake = После отмеченной группы поле не очистить. Найдите ход лучше.
help-rush = Очищайте поля, убирая группы одного цвета. Каждое можно очистить, а ход, после которого нельзя, считается ошибкой.
help-rush-clock = У вас три минуты. Ошибка стоит 10 секунд. Каждое третье поле подряд даёт 5, затем 7, затем 10.
help-rush-rating = Рейтинг задаёт начало спринта. Он есть только на этом устройстве и ни с кем вас не сравнивает. Ошибки возвращаются в другие дни, как и окончания неочищенных партий.
endless = Поток
endless-title = ПОТОК
endless-pitch = Пустой столбец приносит новый
endless-advice = Очистите столбец, и войдёт тот, что ждёт справа.
endless-columns = Столбцов: { $columns }
columns-earned = Новых столбцов
next-column = Следующий столбец, сверху
help-endless = Каждый очищенный столбец приводит справа полный. Игра кончается, когда групп нет. Часов нет.

picture-cat = кошка
picture-fish = рыбка
picture-butterfly = бабочка
picture-duck = утка
picture-frog = лягушка
picture-snail = улитка
picture-penguin = пингвин
picture-dog = собака
picture-pig = свинка
picture-rabbit = кролик
picture-elephant = слон
picture-owl = сова
picture-bee = пчела
picture-ladybug = божья коровка
picture-turtle = черепаха
picture-crab = краб
picture-octopus = осьминог
picture-whale = кит
picture-giraffe = жираф
picture-cow = корова
picture-panda = панда
picture-monkey = обезьяна
picture-snake = змея
picture-chicken = курица

picture-apple = яблоко
picture-grapes = виноград
picture-ice-cream = мороженое
picture-mushroom = гриб
picture-banana = банан
picture-carrot = морковь
picture-strawberry = клубника
picture-watermelon = арбуз
picture-cherries = вишня
picture-pear = груша
picture-pineapple = ананас
picture-orange = апельсин
picture-pizza = пицца
picture-burger = бургер
picture-cake = торт
picture-cookie = печенье
picture-donut = пончик
picture-cheese = сыр
picture-egg = яйцо
picture-lollipop = леденец
picture-corn = кукуруза
picture-broccoli = брокколи
picture-fries = картошка фри
picture-candy = конфета

picture-car = машина
picture-boat = кораблик
picture-rocket = ракета
picture-train = поезд
picture-airplane = самолёт
picture-bus = автобус
picture-star = звезда
picture-moon = луна
picture-sun = солнце
picture-rainbow = радуга
picture-tree = дерево
picture-flower = цветок
picture-house = дом
picture-key = ключ
picture-umbrella = зонт
picture-heart = сердце
picture-ghost = привидение
picture-crown = корона
picture-balloon = шарик
picture-ball = мяч
picture-present = подарок
picture-snowman = снеговик
picture-clock = часы
picture-scissors = ножницы

own-deck-photos = Ваши фото
own-deck-words = Ваши слова
own-deck-caption = { $name } ({ $pairs })
own-deck-reading = Загрузка фото…
own-deck-skipped = { $reason } Пропускаем.
own-deck-not-saved = Не удалось сохранить колоду { $name }: { $cause }. С ней можно играть, пока вы не закроете игру.
own-deck-few-photos = { $name }: для колоды нужно не меньше { $least } разных фото PNG или JPEG, а { $count ->
        [0] их нет
       *[other] есть только { $count }
    }.
own-deck-few-words = { $name }: для колоды нужно не меньше { $least } строк вида «собака, dog», а { $count ->
        [0] их нет
       *[other] есть только { $count }
    }.
own-deck-few-because = { $few } { $reason }
window-photos-title = Выберите папку с фото
window-words-title = Выберите файл со словами в два столбца
window-no-deck-dialog = Выбор файлов здесь недоступен. Перетащите в окно папку с фото или файл со словами.
browser-no-photo-reader = Не удалось загрузить часть игры, которая читает фото. Обновите страницу и повторите.

photo-other-format = { $name } — не PNG и не JPEG.
photo-is-folder = { $name } — вложенная папка.
photo-broken = Файл { $name } повреждён или обрезан.
photo-unreadable = Не удалось прочитать { $name }: { $cause }.
photo-many-bytes = { $name } превышает предел в { $most } МиБ.
photo-many-pixels = { $name }: { $width } × { $height }, это больше предела в { $most } Мп.
photo-repeated = { $name } выглядит так же, как { $twin }.
photos-no-room = Колода вмещает { $most } фото, поэтому { $count ->
        [one] не прочитан { $count } файл
        [few] не прочитаны { $count } файла
       *[other] не прочитано { $count } файлов
    } с конца алфавита.

words-not-text = { $name } — не текстовый файл. Сохраните слова как CSV или простой текст.
words-other-encoding = { $name } не в UTF-8, и буквы могут исказиться. Выберите кодировку.
words-split-at-spaces = Других разделителей нет, поэтому строки разбиты по пробелу.
words-heading = Строка { $line } принята за заголовок.
words-comment = Строка { $line } похожа на комментарий. Если она нужна, возьмите первое слово в кавычки.
words-none = В строке { $line } нет слов в выбранных столбцах.
words-other-script = В строке { $line } письменность { $script }, которую карточки не показывают.
words-other-format = { $name } имеет формат { $format }, а не список строк. Сохраните слова как CSV или текст.
words-one-long-line = В { $name } есть строка длиннее 1 МиБ.
words-cut = Со строки { $line } список не прочитан. Предел: { $most } строк или 1 МиБ.
words-columns-taken = Взяты только столбцы { $first } и { $second }.
words-numbering = Числа перед словами приняты за нумерацию.
words-no-column = Столбца { $column } нет. Всего столбцов: { $count }.
words-same-column = Столбцы должны быть разными.
words-all-shared = Пары с общим словом считаются за одну.
words-too-many-to-send = Колода слишком велика для ссылки. Отправьте файл.
words-link-too-long = Ссылка длиннее { $most } знаков.
words-link-damaged = Слова в ссылке повреждены или обрезаны. Попросите её ещё раз.
photo-similar = { $name } очень похоже на { $twin }.
word-pair = { $front } - { $back }
words-missed = В следующий раз они будут первыми:
send-deck = Отправить слова
sharing-deck = Слова для игры в Pairfall: { $name } ({ $pairs })
preview-pairs = Пар: { $count }
preview-left-out = Не взято: { $count }
preview-format = Формат
words-no-partner = В строке { $line } нет второго столбца после { $word }.
words-many-columns = В строке { $line } столбцов: { $count }, а не { $usual }.
words-no-glyph = В строке { $line } есть символ, которого нет в шрифте: { $code } ({ $character }).
words-too-long = В строке { $line } текст { $word } не помещается на карточке.
words-repeated = Строка { $line } повторяет строку { $first }.

records-title = РЕКОРДЫ
smaller = Поля поменьше
larger = Поля побольше
watch = Запись
no-records = Доиграйте игру, и она появится здесь.
no-ranked-games = Пока ни одна игра не попала в таблицу.
last-played = Последняя
latest-games = Другие недавние игры
record-tiles = { $tiles ->
        [0] Очищено
       *[other] Остаток { $tiles }
    }
record-turns = { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[other] { $turns } ходов
    }
record-hints = советы
record-undo = отмена
board-totals = Игр: { $played }, очищено: { $cleared }.
puzzle-totals = Игр: { $played }, очищено: { $cleared }. Дней подряд: { $days }. Место определяет процент от цели.
memory-totals = Игр: { $played }. В зачёт идут одиночные.

settings-title = ОПЦИИ
language = Язык
sound = Звук
sound-on = Вкл.
sound-muted = Выкл.
volume = Громкость
music = Музыка
vibration = Вибрация
vibration-on = Вкл.
vibration-off = Выкл.
palette = Палитра
palette-default = Обычная
palette-high-contrast = Контрастная
palette-handheld = Ретро
motion = Анимация
motion-full = Вся
motion-reduced = Меньше
viewing-time = Показ промаха в Мемори
display = Экран
in-a-window = Окно
fullscreen = Весь экран
scaling = Масштаб
scaling-fit = Растянуть
scaling-whole = Целые пиксели
scanlines = Эффект ТВ
scanlines-off = Нет
scanlines-on = Да

help-title = КАК ИГРАТЬ
mute = Без звука
unmute = Со звуком
screenshot = Скриншот
help-groups = Убирайте соседние фишки одного цвета, от двух штук. Фишки падают, а пустые столбцы смыкаются влево. Большие группы куда ценнее:
help-clock = На ход даётся 5 секунд. Когда они истекут, вы потеряете 20 очков, и отсчёт начнётся заново.
help-classic-end = Игра кончается, когда групп больше нет.
help-classic-keys = R — новое поле, L — вернуть прошлое, P — пауза.
help-ending = Очистка поля даёт 1000 очков. За остаток в 1–2 фишки одного цвета штрафа нет; за три штраф 1, за пять — 9, за десять — 64.
help-ending-bonus = Очистка поля даёт 1000 очков. За остаток штрафа нет.
help-ending-plain = Очки дают только группы, а за остаток штрафа нет.
help-coach = Шкала — ваш путь к медалям: сплошная часть — набранные очки, полосатая — те, что ждут на поле. «Совет» даёт идею, а затем ход. После игры «Разбор» покажет ошибки.
help-aid = Совет, проверка шансов, откат и разбор — это помощь. Она остаётся за полем и в новых попытках. Такие результаты помечаются и не заменяют полученных без помощи.
help-stars = В уровне три цели. Каждая даёт звезду, если выполнены и предыдущие. «Отмена» и «Заново» ничего не стоят.
help-level-aid = Звёзды, полученные с помощью, тоже открывают уровни. В уровнях 1–3 советы помощью не считаются.
help-retry = Это позиция из вашего разбора, и цель в ней одна. Это тренировка: рекордов нет, а советы больше ничего не стоят.
help-replay = Двигайте ползунок, чтобы перейти к любому ходу. Игра с этого места считается игрой с помощью.
help-review = Цена хода — на сколько он снизил лучший найденный счёт. Нажмите на график, чтобы перейти к любому ходу.
help-lessons = Урок меняет лишь несколько ходов, а дальше играет как вы. Анализ сверяет каждый ход с компьютером.
help-puzzle-keys = Стрелки двигают курсор, Enter убирает группу под ним. Tab ведёт к кнопкам.
help-tiles-touch = Нажмите — группа видна, сдвиньте палец — выбрана другая, отпустите — убрана. Для отмены уведите палец с поля. Масштаб — двумя пальцами.
help-cards = У каждой карты одна пара. Открывайте по две карты за ход: пара достаётся вам, а при промахе карты закрываются.
help-memory-points = В одиночной игре пара даёт +5, а промах даёт -1.
help-misses = Ждать, пока карты закроются, не нужно. Если число карт нечётное, одна из них пустая, и пары у неё нет.
help-opponents = В игре с соперниками пара даёт ещё ход, а побеждает тот, у кого больше пар. Робот знает только те карты, что видели и вы.
help-ladder = Все найденные пары дают звезду и открывают следующую ступень. Если промахов мало, звёзд будет до трёх; считаются лишь те, которых можно было избежать.
help-words = В паре по одной рубашке каждого вида. Если ошибиться, уже видев пару слова, оно вернётся в следующей игре.
help-memory-keys = Стрелки двигают курсор, Enter открывает карту. R — новая игра.
help-cards-touch = Большой стол можно приблизить касанием и двигать пальцем. Два пальца тоже меняют масштаб.

file-is-newer = Файл { $name } — из более новой версии Pairfall, поэтому он не будет изменён.
file-is-unreadable = Не удалось прочитать { $name }: { $cause }. Файл не тронут, игра попробует сохранить его позже.
file-is-damaged = Файл { $name } повреждён ({ $cause }). Он не тронут.
file-is-set-aside = Файл { $name } был повреждён ({ $cause }). Он сохранён как { $copy }.
file-is-repaired = Файл { $name } повреждён ({ $cause }). Используется последняя целая копия, а повреждённый сохранён как { $copy }.
cannot-save-in = Не удалось сохранить в { $place }: { $cause }. Можно играть дальше.
files-are-restored = Из { $place } пропали файлы. Они записаны заново.
file-too-large = { $name } превышает предел в 80 МиБ.
this-browser = этом браузере
storage-is-full = хранилище заполнено
storage-is-denied = нет доступа
folder-is-held = папку заняла другая копия игры
folder-is-a-file = { $name }: это файл, а не папка
folder-is-a-dead-link = { $name }: ссылка никуда не ведёт

backup = Копия
save-backup = Создать
restore-backup = Загрузить
move-progress = Перенос прогресса
copy-progress = Копировать
paste-progress = Вставить
progress-copied = Прогресс скопирован, без фото. Вставьте его в Опциях на новом месте.
progress-is-damaged = Этот прогресс повреждён или обрезан. Скопируйте его снова или возьмите файл копии. Ничего не изменено.
pasted-text = Вставленный текст
as-an-app = Приложение
install = Установить
install-title = СОХРАНИТЕ ПРОГРЕСС
install-why = Браузер может стереть данные сайта, чтобы освободить место. Установленная игра надёжнее и открывается одним нажатием.
install-why-safari = Этот браузер может стереть звёзды и серию после недели перерыва. Установленная игра их сохранит.
install-why-chat-app = Вы играете внутри другого приложения, и оно может забыть прогресс. Перенесите его в свой браузер.
install-from-menu = Откройте меню браузера и выберите «Установить» или «На главный экран».
install-copy = Нажмите «Копировать» внизу.
install-on-iphone = В браузере нажмите «Поделиться», затем «На экран Домой».
install-on-mac = В меню «Файл» Safari выберите «Добавить в Dock».
install-leave-app = В меню этого приложения выберите «Открыть в браузере».
install-paste = Откройте там Pairfall и нажмите «Вставить». Эта кнопка есть и в Опциях.
install-arrived = Уже играли в браузере? Скопируйте там прогресс в Опциях и вставьте его здесь.
backup-restored = Копия объединена с текущими данными.
backup-is-newer = Копия { $name } — из более новой версии Pairfall. Ничего не изменено.
backup-is-damaged = Копия { $name } повреждена ({ $cause }). Ничего не изменено.
bad-link = Ссылка не открывает поле: { $cause }.
bad-link-date = { $date } — не дата вида 2026-03-14

browser-no-solver = Не удалось загрузить тренера. Можно играть и так.
browser-no-language = Не удалось загрузить язык. Проверьте соединение и повторите попытку.
browser-no-glyphs = Не удалось загрузить шрифт для этих слов. Проверьте соединение.
browser-update-ready = Новая версия готова и запустится при следующем открытии игры.

page-loading = Загрузка…
page-unsupported = Pairfall не работает в этом браузере. Нужна поддержка WebAssembly, а здесь она отсутствует, отключена или устарела.
page-not-loaded = Не удалось загрузить Pairfall. Проверьте соединение и повторите попытку.
page-crashed = Игра Pairfall остановлена из-за ошибки. Сохранённые игры и рекорды целы.
page-reload = Обновить
page-copy-this = Выделите этот текст и скопируйте его.
page-paste-here = Вставьте текст в это поле.
page-hold-picture = Удерживайте палец на картинке, чтобы сохранить её, или откройте игру в своём браузере.
page-copy = Копировать
page-open = Открыть
page-close = Закрыть

console-instead-of-window = дисплея нет, поэтому игра Мемори пойдёт здесь, в консоли
console-welcome = Мемори, { $rows } на { $columns }. Введите две карты, например { "A1 B2" }, или { "help" }.
console-help =
    Каждое число есть на двух картах. Открывайте по две за ход: пара даёт +5
    и остаётся открытой, а промах даёт -1, и карты закрываются.
    Столбцы обозначены буквами, ряды — числами. Всё это один и тот же ход:
    { "    B3 C4     b3,c4     3B; 4C     B 3, C 4     3 2, 4 3" }  (ряд, столбец)
    Можно вводить по одной карте в строке, чтобы увидеть её до выбора второй.
    Ещё команды: { "board" }, { "help" }, { "quit" }.
console-ask-turn = Ваш ход
console-player = Игрок { $number }
console-computer = Игрок { $number } (компьютер)
console-ask-player = { $player }
console-ask-player-after-miss = { $player }, или Enter, чтобы закрыть карты
console-ask-computer = Нажмите Enter, и { $player } сделает ход
console-whose-turn = Ходит { $player }
console-pairs = Пары: { $pairs }
console-wins = Побеждает { $player }.
console-draw = Ничья.
console-final-pairs = Итоговый счёт: { $pairs } (пары)
console-ask-second-card = Вторая карта
console-ask-after-miss = Следующий ход или Enter, чтобы закрыть карты
console-rows-hidden = ряды { $first }–{ $last } не показаны
console-card = { $card } = { $number }
console-blank-card = { $card } = пусто
console-turn = { $first }, { $second }: { $verdict }
console-match = пара
console-no-match = не пара
console-score = Счёт: { $points }
console-finished = Все пары найдены. Ходов: { $turns } (в среднем с идеальной памятью: { $perfect })
console-avoidable = Промахи, которых можно было избежать: { $misses }
console-stopped = Игра остановлена. Ходов: { $turns }. Осталось пар: { $pairs }
console-final-score = Итоговый счёт: { $points }
console-mistake = { $label } { $cause }.
console-error = Ошибка:
console-line-too-long = строка слишком длинная
console-too-many-cards = за ход открывают только две карты
console-not-a-card = { $entry } — не карта. Введите две, например { "B3 C4" }, или { "help" }
console-off-board = такой карты нет: на столе карты от { "A1" } до { $last }
console-face-up = карта { $card } уже открыта
console-same-card = карта { $card } названа дважды
console-one-more-card = карта { $card } уже открыта, назовите ещё только одну

window-gpu-failed = Произошёл сбой видеокарты, и игра теперь обходится без неё.
copied = Поле скопировано.
cannot-copy = Не удалось скопировать: { $cause }
nothing-to-paste = Нет текста для вставки.
reader-remark = Замечание к тексту: { $remark }.
reader-more-remarks = В этом тексте ещё { $count ->
        [one] { $count } пропуск или допущение
        [few] { $count } пропуска или допущения
       *[other] { $count } пропусков или допущений
    }.
moves-need-a-board = Это ходы. Сначала откройте их поле как задачу, а затем добавьте их.
moves-do-not-fit = Эти ходы не подходят к полю: { $cause }
not-a-board = Это не поле: { $cause }
window-open-title = Открыть поле или копию данных
window-no-dialog = Выбор файлов здесь недоступен. Перетащите файл в окно или вставьте поле.
cannot-open = { $name }: { $cause }
window-saved = Сохранено: { $place }
window-saved-with-moves = Сохранено вместе с ходами: { $place }
cannot-save = Не удалось сохранить: { $cause }

at-line = строка { $line }: { $cause }
too-many-rows = рядов должно быть от 1 до { $most }, а не { $count }
too-many-columns = столбцов должно быть от 1 до { $most }, а не { $count }
too-many-colors = цветов должно быть от 1 до { $most }, а не { $count }
not-clearable = поле 1 × 1 очистить нельзя, ведь для хода нужны хотя бы две фишки
move-off-board = ход { $number }: столбец { $column }, ряд { $row } — за пределами поля
move-on-nothing = ход { $number }: в столбце { $column }, ряду { $row } нет фишки
move-on-lone-tile = ход { $number }: у фишки в столбце { $column }, ряду { $row } нет соседей её цвета
input-too-large = данные превышают предел в 1 МиБ
file-kind-png = картинка PNG
file-kind-jpeg = картинка JPEG
file-kind-gif = картинка GIF
file-kind-pdf = документ PDF
file-kind-zip = электронная таблица или архив zip
file-kind-numpy = массив numpy
file-kind-binary = какой-то двоичный файл
not-text = это не текст, а { $kind }: сохраните данные как текст или CSV
sgbust-cell-count = в этом двоичном поле sgbust клеток должно быть { $needed }, а не { $found }
sgbust-size = это двоичное поле sgbust не подходит: { $cause }
sgbust-floating = в этом двоичном поле sgbust есть фишка над пустой клеткой
sgbust-least-group = наименьший размер группы там { $least }, а здесь 2
moves-read-as-board = файл похож на список ходов, но прочитан как поле в два столбца
moves-not-board-because = это файл ходов, а не поле (если читать как поле: { $cause })
moves-not-board = это файл ходов, а не поле
several-boards = здесь { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[other] { $count } полей
    }
no-such-board = поля { $number } здесь нет, всего полей: { $count }
first-of-several = это первое поле из { $count }
neither-id-nor-rows = { $text } — не ID игры и не ряды фишек
no-file-reader = не удалось загрузить часть игры, которая читает файлы
id-unknown-note = { $text } в ID — не система подсчёта и не число цветов
id-text-skipped = текст вокруг ID игры пропущен: { $text }
json-broken = в JSON ошибка: { $cause }
json-mixed = в этом JSON объекты смешаны с другими значениями
json-keys-skipped = прочитан ключ «{ $key }», пропущено: { $others }
json-no-board = в этом JSON нет ключа «board»
json-no-moves = в этом JSON нет ключа «moves»
json-codingame = это тестовый пример CodinGame
no-board = здесь нет поля
json-within = в «{ $key }»: { $cause }
json-several-games = в этом JSON ходы { $count ->
        [one] { $count } игры
       *[other] { $count } игр
    }: оставьте одну
link-bad-size = размер { $text } записан не в виде { $example }
link-too-long = она превышает предел в 64 КиБ
link-no-seed = в ней нет номера поля
link-unknown-part = { $text } — не задача дня, не номер поля и не ID игры
link-bad-seed = номер поля { $text } — не целое число
link-unknown-game = нет игры с названием { $text }
link-no-day = в ссылке не указан день: добавьте его, например #daily=2026-03-14
link-no-board = в ссылке нет ни ID игры, ни номера поля
id-only-seed = в этом ID только начальное число генератора: скопируйте полный ID из Game > Specific
id-bad-form = { $text } — не запись вида 15x10c3s2
id-bad-scoring = система подсчёта должна быть s1 или s2, а не s{ $number }
id-bad-color = { $text } — не цвет от 0 до { $most }
id-value-count = в ID для { $columns }x{ $rows } значений должно быть { $needed }, а не { $found }
id-floating = фишка в столбце { $column }, ряду { $row } висит над пустой клеткой
save-bad-record = эта запись обрезана или её длина не совпадает с указанной
save-lacks-record = в сохранении нет записи { $key }
save-other-game = это сохранение игры { $text }, а не Same Game
save-bad-position = позиции { $text } нет среди сохранённых (их { $count })
save-bad-move = ход { $number } — не одна целая группа
decimal-commas = запятые прочитаны как десятичные
no-moves = здесь нет ходов
moves-table-columns = из этой таблицы прочитаны только столбец и ряд ходов
moves-line-skipped = { $text } — не ход, пропущено
moves-numbers-skipped = порядковые номера ходов пропущены
moves-rest-skipped = текст после хода пропущен здесь и ниже: { $text }
moves-stray-number = { $number } — не ход и не число ходов ниже
moves-count = { $number } принято за число ходов
not-a-move = { $text } — не ход: укажите столбец и ряд, считая с 0
counted-row-first = при записи ряда первым
counted-from-top = при отсчёте рядов сверху
counted-from-one = при отсчёте с 1
counted-as-usual = при записи «столбец, ряд» с отсчётом с 0 и снизу
both = { $first } и { $second }
either = { $first } или { $second }
move-outside = ход { $number } — за пределами поля
moves-legal-otherwise = { $cause }. Все ходы допустимы { $ways }
moves-read-otherwise = ходы допустимы только { $way }, так они и прочитаны
line-counts-boards = { $text } принято за число полей
grid-goes-on = это продолжение того же поля, так как число рядов до и после пропуска разное
lists-code-skipped = код вокруг списков пропущен: { $text }
lists-too-deep = эти списки вложены слишком глубоко
lists-stray-bracket = скобка { $bracket } ничего не закрывает
lists-stray-text = { $text } стоит между рядами
lists-uneven = глубина этого списка не такая, как у предыдущего
lists-unclosed = этот список не закрыт
grid-labels-skipped = подписи перед рядами пропущены
grid-marks-skipped = знаки перед рядами пропущены
line-holds-rows = строка { $text } прочитана как { $count ->
        [one] { $count } ряд
        [few] { $count } ряда
       *[other] { $count } рядов
    }
line-is-comment = строка { $text } шириной с ряд, но принята за комментарий
grid-spaces-empty = пробелы прочитаны как пустые клетки
grid-too-tall = рядов на поле может быть не больше { $most }
line-is-no-row = строка { $text } — не ряд, она пропущена
line-labels-columns = строка { $text } — подписи столбцов, она пропущена
line-is-size = строка { $text } принята за размер
line-is-heading = строка { $text } принята за заголовок
line-skipped = строка { $text } пропущена
line-may-be-heading = строка { $text } прочитана как ряд, но может быть заголовком
line-may-be-size = строка { $text } может быть размером или верхним рядом
column-may-be-labels = первый столбец прочитан как фишки, но это могут быть подписи рядов
column-is-labels = первый столбец принят за подписи
grid-other-size = размер { $text } не совпадает с полем ниже: { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[other] { $rows } рядов
    } по { $columns }
not-a-tile = { $text } — не фишка: нужна цифра, буква или «.» для пустой клетки
tile-is-undecoded = кодировку фишки не определить точно: сохраните файл в UTF-8
grid-odd-row = ширина этого ряда — { $width }, а остальных — { $usual }
grid-many-colors = цветов на поле больше, чем { $most }
symbol-is-empty = символ { $text } прочитан как пустая клетка
symbol-is-color = символ { $text } прочитан как цвет
symbol-may-be-empty = символ { $text } прочитан как цвет, но стоит только выше или правее других фишек
symbol-is-one-tile = { $text } прочитано как одна фишка
grid-column-closed = пустой столбец в позиции { $column } убран
grid-floating = фишка в позиции { $column } висит над пустой клеткой
code-is-newer = код поля создан в более новой версии Pairfall
code-is-damaged = код поля набран с ошибкой или обрезан
code-bad-size = в коде поля недопустимый размер: { $cause }
code-bad-tiles = фишки в коде не подходят к его полю
code-bad-score = в коде указан счёт, невозможный на его поле
code-bad-number = в коде поля есть число длиннее 64 бит
code-bad-date = в коде поля несуществующая дата
file-has-no-deck = в файле нет колоды
file-is-not-unicode = это не UTF-8
file-is-not-plain = это не обычный файл размером до 80 МиБ
file-has-impossible-game = такой позиции в игре не бывает
high-score-many-lines = строк больше одной
not-a-score = { $text } — не счёт
