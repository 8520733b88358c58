### German. Model-written, and not yet checked by a native speaker.

language-name = Deutsch

number = { $value }
none = Keine
unknown-yet = …
list = { $first }, { $second }
sentences = { $first } { $second }
named-value = { $name }: { $value }
move-of = { $number }/{ $moves }
minutes-and-seconds = { $minutes }:{ $seconds }
decimal = { $whole },{ $tenths }
short-seconds = { $seconds } s
board-size = { $rows } × { $columns }, { $colors ->
        [one] 1 Farbe
       *[other] { $colors } Farben
    }
table-size = { $rows } × { $columns }, { $pairs ->
        [one] 1 Paar
       *[other] { $pairs } Paare
    }
size-and-scoring = { $size }, { $scoring }
scoring-name = { $scoring ->
        [classic] Klassik
        [plain] Einfach
        [bonus] Bonus
       *[standard] Standard
    }
group-worth = { $tiles } Steine { $points }
group-size = { $tiles } Steine
group-builds = { $tiles } Steine: bildet { $size }
pop-huge = RIESIG!
pop-giant = GIGANTISCH!
pop-clear = GESCHAFFT!
all-pairs = ALLE PAARE!
pairs-in-a-row = { $pairs } IN FOLGE!
progress-in-points = { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
progress-in-moves = { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
progress-in-pairs = { $pairs ->
        [one] noch 1 Paar
       *[other] noch { $pairs } Paare
    }
color-red = Rot
color-blue = Blau
color-yellow = Gelb
color-green = Grün
color-lilac = Flieder
color-orange = Orange
color-cyan = Türkis
color-white = Weiß
color-brown = Braun
color-pink = Pink
color-teal = Petrol
color-violet = Violett

back = Zurück
close = Fertig
home = Menü
help = Hilfe
play = Start
pause = Pause
resume = Weiter
play-again = Noch mal
new-board = Neues Brett
new-game = Neues Spiel
last-game = Letztes Spiel
new-board-short = Neu
last-game-short = Letztes
zoom = Größer
zoom-out = Kleiner
less = Weniger
more = Mehr
previous-page = Vorige Seite
next-page = Nächste Seite
heading-with-page = { $heading } { $page }/{ $pages }
paste-board = Brett einfügen
open-file = Datei öffnen
sound-is-on = Der Ton ist an.
sound-is-off = Der Ton ist aus.

key-space = Leer
key-ctrl = Strg+{ $key }
key-escape = Esc
key-enter = Enter
key-tab = Tab
key-backspace = Rück
key-home = Pos1
key-end = Ende

logo = Pairfall
card-picture = Ein Bild des Spiels
board = Brett mit Steinen
table = Tisch mit Karten
this-turn = Die Karten dieses Zugs
tiles-by-color = Übrige Steine je Farbe
countdown = Restzeit für diesen Zug
medal = Medaille
stars = Verdiente Sterne
goal-star = Der Stern für diese Aufgabe
medal-bar = Der Weg zu den Medaillen
review-board = Das Brett vor dem Zug
review-graph = Erreichbare Punkte, Zug für Zug
review-progress = Fortschritt der Analyse
scrubber = Stelle im Spiel
palette-sample = Die zwölf Farben
sample-group = Eine Steingruppe

spoken-keys = Die Pfeiltasten bewegen, Enter spielt, und Tab führt zu den Schaltflächen.
spoken-group = { $color }, Gruppe aus { $tiles } Steinen, { $points }
spoken-popped = { $tiles }-mal { $color } entfernt, { $points }. { $left }.
spoken-lone-tile = { $color }, einzeln
spoken-empty = leer
spoken-place = Spalte { $column }, Reihe { $row }
spoken-suggested = empfohlen
spoken-marked = markiert
spoken-refused = Ein einzelner Stein lässt sich nicht entfernen.
spoken-goal-met = Stern verdient: { $goal }
spoken-goal-open = Für einen Stern: { $goal }
spoken-face-down = verdeckt
spoken-face-down-back = verdeckt, Rückseite
spoken-face-down-front = verdeckt, Vorderseite
spoken-found = gefunden
spoken-pairs = { $pairs ->
        [one] 1 Paar
       *[other] { $pairs } Paare
    }
spoken-wins = bisher { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }

classic = Klassik
puzzle = Rätsel
memory = Memo
journey = Reise
daily = Täglich
start-here = Neu hier? In einer Minute erklärt
journey-pitch = 100 Rätsel zum Lernen
journey-stars = { $stars } von { $all } Sternen
classic-pitch = Abräumen gegen die Uhr
puzzle-pitch = In aller Ruhe, mit Coach
memory-pitch = Karten aufdecken, Paare finden
daily-waiting = { $days ->
        [0] Das gleiche Rätsel für alle
       *[other] Setz deine { $days }-Tage-Serie fort
    }
daily-done = { $days ->
        [one] Geschafft. Bis morgen!
       *[other] Geschafft, { $days } Tage in Folge
    }
daily-mini-left = Großes Brett fertig. Jetzt das Mini!
daily-board-left = Mini fertig. Jetzt das große Brett!
in-progress = Angefangen: { $progress }
continue = { $game } fortsetzen: { $progress }
set-up = Anpassen
records = Rekorde
settings = Optionen
quit = Ende
import-note = Eine Brettdatei oder eine Spiel-ID oder ein Spielstand aus Simon Tathams Same Game. Du kannst auch eine Datei hierher ziehen.

size-small = Klein
size-normal = Normal
size-large = Groß
size-huge = Riesig
size-giant = Gigant
size-contest = Profi
rows = Reihen
columns = Spalten
colors = Farben
boards = Bretter
boards-clearable = Lösbar
boards-random = Zufällig
deal = Brett-Nr.
seed = Brettnummer
seed-any = Beliebig
seed-explained = Gleiche Nummer, gleiches Brett, bei diesen Optionen: { $options }.
players = Spieler
seat-person = Mensch
seat-gentle = Lieber Robo
seat-easy = Leichter Robo
seat-normal = Normaler Robo
seat-perfect = Perfekter Robo
seats-advice = Drück auf einen Spieler, dann spielt dort ein Robo.
deck = Set
deck-fills = Dieses Set hat { $pairs } Paare, also ist der Tisch { $table }.
cards-begin = Zu Beginn
begin-covered = Verdeckt
begin-shown = Vorschau
found-pairs = Fertige Paare
pairs-stay = Bleiben
pairs-leave = Gehen
decks-title = SETS
deck-pictures = Alle Bilder
deck-animals = Tiere
deck-food = Essen
deck-things = Dinge
deck-numbers = Zahlen
deck-letters = ABC
deck-dots = Punkte
deck-sums = Mathe
deck-arithmetic = + - × ÷
deck-names = Namen…
deck-names-in = Namen: { $language }
deck-names-advice = Finde zu jedem Bild seinen Namen in dieser Sprache.
deck-suits-words = Der Tisch richtet sich nach den Wörtern. Paare: bis zu { $pairs }.
deck-paste = Wörter einfügen
own-deck-advice = Bring eine Liste mit zwei Wörtern pro Zeile mit, oder deine Fotos.
preview-strike = Drücke ein Paar, um es zu streichen.
deck-photos = Meine Fotos…
deck-words = Meine Wörter…
unfinished-games = Angefangene Spiele
player-total = { $count } Spieler
daily-of = Täglich { $date }
mini-of = Mini { $date }
level-number = Level { $number }
retry-name = Noch mal
keypad-range = Von { $low } bis { $high }
cancel = Abbruch
erase = Löschen
done = Fertig
delete = Löschen
keep = Behalten
delete-title = LÖSCHEN?
delete-game-warning = Die Züge sind dann für immer weg.
delete-deck-warning = Zurück bekommst du es nur aus seinen Dateien oder einer Sicherung.
delete-used-deck-warning = Ein angefangenes Spiel nutzt dieses Set und ginge mit Bildern weiter.

classic-title = KLASSIK
score = PUNKTE
high-score = REKORD
new-record = NEUER REKORD
time-left = ZEIT
tiles-left = STEINE
classic-advice = Zieh binnen { $seconds } Sekunden, sonst verlierst du { $points } Punkte.
time-ran-out = Je { $seconds } Sekunden ohne Zug kosten { $points } Punkte.
best-at-this-size = Bestwert dieser Größe: { $points }
high-score-beaten = NEUER REKORD!
paused = PAUSE
clock-is-stopped = Die Uhr steht still.
board-cleared = ABGERÄUMT!
game-over = SPIELENDE
ended-with-high-score = ★ Neuer Rekord ★
ended-below-high-score = ★ Neuer Rekord: { $points } ★
ended-best-at-size = ★ Bestwert dieser Größe ★
ended-cleared = Alle Steine sind weg.
ended-stuck = Kein Zug mehr möglich.
moves-made = Züge
tiles-left-over = Reststeine
time-taken = Zeit

puzzle-title = RÄTSEL
daily-title = TÄGLICH
mini-title = MINI
rival = FREUND
hint-move = Zug?
to-calendar = Tage
seed-is = Nr. { $seed }
random-seed-is = Zufall { $seed }
imported-board = Importiertes Brett
score-by = PUNKTE ({ $scoring })
target = ZIEL
optimal = OPTIMAL
undo = Zurück
hint = Tipp
coach = Coach
verdict = Lösbar?
rewind = Retten
more-actions = Mehr
menu-title = MEHR
menu-redo = Zug wiederherstellen
menu-last-game = Letztes Spiel öffnen
start-over = Neustart
share = An Freunde senden
watch-game = Wiederholung
share-result = Teilen
files = Kopieren, öffnen, sichern
files-title = KOPIEREN, ÖFFNEN, SICHERN
copy-board = Brett kopieren
export-game = Spiel sichern
files-note = Ein kopiertes Brett lässt sich auch in Simon Tathams Same Game öffnen.
coach-opening = Spar eine Farbe für eine Riesengruppe auf und räum das Brett ab.
coach-board-had-help = Du hattest hier Hilfe, also zählt jeder Versuch als „mit Hilfe“.
coach-later-try = Ein weiterer Versuch. Für den Tag zählt dein erster.
coach-later-helped-try = Ein weiterer Versuch, mit Hilfe. Für den Tag zählt dein erster.
coach-standing = { $points ->
        [one] 1 Punkt liegt
       *[other] { $points } Punkte liegen
    } auf dem Brett.
coach-pairs-build = Kleine Züge bauen große Gruppen.
coach-rival = Dein Freund hat { $points } erreicht. Schaffst du mehr?
coach-helped-rival = Dein Freund hat mit Hilfe { $points } erreicht. Schaffst du mehr?
plan-save = Spar { $color } auf: Die markierten Steine können eine { $tiles }er-Gruppe werden.
plan-save-two = Spar { $color } und { $other } auf: Die markierten Steine können Gruppen von { $tiles } und { $more } werden.
plan-save-marked = Beginne mit { $color }, aber spar die markierten Steine für eine { $tiles }er-Gruppe auf.
plan-cash-in = Zeit zu punkten: Die { $tiles }er-Gruppe in { $color } ist bereit.
plan-start-with = Beginne mit { $color }.
coach-thinking = Moment…
coach-hint = Nimm die umrandete Gruppe. So kommst du auf { $points }.
coach-yes = Ja, das Brett ist noch lösbar.
coach-no = Nein, das Brett ist nicht lösbar.
coach-unknown = Ich weiß es noch nicht. Frag noch mal, dann suche ich länger.
coach-no-move = Auf diesem Brett gibt es keinen Zug.
coach-game-over = Die Analyse zeigt, wo die Punkte blieben.
coach-rewinding = Ich suche die letzte lösbare Stellung…
rewind-not-needed = Das Brett ist noch lösbar, du bleibst also hier.
rewound-proven = { $moves ->
        [one] Ein Zug zurück
       *[other] { $moves } Züge zurück
    }: die letzte Stellung, die lösbar ist.
rewound = { $moves ->
        [one] Ein Zug zurück
       *[other] { $moves } Züge zurück
    }: die letzte Stellung, für die ich eine Lösung fand.
rewind-impossible = Das Brett war von Anfang an unlösbar.
rewind-failed = Ich habe keine lösbare Stellung gefunden.
solver-beaten = COMPUTER GESCHLAGEN!
no-moves-left = KEIN ZUG MEHR
near-clear = { $tiles ->
        [one] Nur ein Stein übrig!
       *[other] Nur { $tiles } Steine übrig!
    }
praise-group = Eine { $tiles }er-Gruppe!
praise-popped = { $tiles } Steine abgeräumt!
praise-bronze = BRONZEMEDAILLE!
praise-silver = SILBERMEDAILLE!
praise-gold = GOLDMEDAILLE!
redo-ending = Ende neu
group-points = Gruppen
clearing-bonus = Abräumbonus
tiles-remaining = { $tiles ->
        [one] 1 Stein übrig
       *[other] { $tiles } Steine übrig
    }
total = Gesamt
bronze = BRONZE
silver = SILBER
gold = GOLD
champion = CHAMPION
bronze-at = Bronze ab
silver-at = Silber ab
gold-at = Gold ab
best-possible = Bestmöglich
target-was = Ziel
daily-streak = Tage in Folge
biggest-popped = Größte Gruppe
rival-beaten = Freund geschlagen, er hat
rival-ahead = Dein Freund hat
with-help = Mit Hilfe gespielt

level-heading = REISE
level-of = Level { $number } von { $levels }
retry-title = NOCH MAL
retry-subtitle = Aus deiner Analyse
moves-so-far = ZÜGE
biggest-so-far = GRÖSSTE GRUPPE
tiles-to-go = STEINE ÜBRIG
goal-clear = Räum das Brett ab.
goal-clear-brief = Leer
goal-clear-in = Räum das Brett in { $moves } Zügen ab.
goal-clear-and-score = Räum das Brett mit { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkten
    } ab.
goal-group = Entferne eine { $tiles }er-Gruppe.
goal-score = Hol { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }.
lesson-pop = Entferne zwei oder mehr benachbarte Steine einer Farbe.
lesson-tiles-fall = Steine fallen und bilden neue Gruppen.
lesson-big-groups = Große Gruppen bringen viel mehr. Erst verbinden!
lesson-order = Jetzt zählt die Reihenfolge.
lesson-fall = Entferne, was dazwischen liegt, und Steine treffen sich.
lesson-close = Eine leere Spalte schließt sich.
lesson-never-one = Lass von keiner Farbe nur einen übrig.
lesson-save-one = Spar eine Farbe auf, bis sie ganz beisammen ist.
lesson-save-two = Sammle zwei Farben zugleich.
lesson-choose = Such die häufigste Farbe und nimm sie zuletzt.
lesson-rescue = Nimm weg, was Ausreißer von deiner Farbe trennt.
lesson-look-ahead = Schau vor jedem Zug, was er verbindet, in jeder Farbe.
lesson-plan-ending = Spiel die letzten Gruppen erst im Kopf durch.
lesson-master = Bis hier spielte der Computer, { $moves } Züge vor einer Riesengruppe.
obstacle-lone-tile = Von { $color } ist nur ein Stein übrig, so ist das Brett unlösbar. Geh zurück!
obstacle-no-moves = Das waren zu viele Züge. Geh zurück!
obstacle-too-few = Keine Farbe hat noch { $tiles } Steine. Geh zurück!
coach-no-star = So ist kein Stern mehr möglich. Geh zurück oder starte neu.
coach-hint-stars = Nimm die umrandete Gruppe. So kommst du auf { $stars ->
        [one] 1 Stern
       *[other] { $stars } Sterne
    }.
coach-hint-goal = Nimm die umrandete Gruppe. So schaffst du die Aufgabe.
coach-better-move = Der bessere Zug ist umrandet.
coach-well-done = Gut gemacht!
restart = Neustart
try-again = Noch mal
to-map = Karte
next-level = Weiter
skip-level = Auslassen
level-won = GUT GEMACHT!
level-perfect = PERFEKT!
goal-reached = GESCHAFFT!
goal-missed = NOCH NICHT
goal-was = Die Aufgabe: { $goal }
next-star = Für noch einen Stern: { $goal }

review = Analyse
review-title = ANALYSE
review-waiting = ICH PRÜFE DEIN SPIEL
move = ZUG
move-cost = VERLUST
next-mistake = Nächster Fehler
watch-solver = Lösung zeigen
play-on = Ab hier
film = GIF
save-film = Als GIF sichern
step-back = Zurück
step-on = Vor
replay-title = REPLAY
replay-board = Brett { $number }/{ $boards }
replay-turn = Zug { $number }/{ $turns }
replay-is-damaged = Die Züge dieses Spiels sind beschädigt.
solver-title = COMPUTER
points = PUNKTE
speed = Tempo ×{ $times }
replay-ends-with = Die Züge bringen insgesamt { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }.
study = Üben
study-board = Dieses Brett üben
try-again-here = Ab hier neu versuchen
mistake-short = Fehler
watch-short = Zeigen
review-totals = Deine Züge bringen { $score }. Gefunden habe ich bis zu { $best }.
review-no-moves = Es gibt noch keinen Zug zum Ansehen.
review-from-move = Meine Notizen beginnen bei Zug { $number }.
with-hints = { $text } Mit Tipps gespielt.
with-penalty = { $text } Zeitstrafe: { $points }.
review-yours = Deiner
review-better = Besser
review-good-move = Dein Zug
review-after = Nach deinem Zug
review-lost-group = Danach: Gruppe weg
review-leftovers = Danach: Reste
review-board-after = Das Brett nach dem Zug
review-no-better = Guter Zug. Ich fand nichts Besseres.
review-flawless = Gut gespielt! Ich fand keinen besseren Zug.
review-advised = Zu diesem Zug habe ich geraten. Eine zweite Suche fand mehr Punkte.
best-move = Dein bester Zug
best-move-was = Zug { $number }: { $tiles } Steine in { $color }!
lessons-follow = { $lessons ->
        [one] Es folgt ein Tipp.
       *[other] Es folgen { $lessons } Tipps.
    }
no-lessons = Ich fand keinen kleinen Fehler von Gewicht.
lesson-number = Tipp { $number } von { $lessons }
own-score = DEIN SPIEL
better-score = BESSER
lesson-bigger = Du nahmst { $own } in { $color }. Ab Zug { $number } können es { $better } werden.
lesson-clear = Ab Zug { $number } leert eine andere Folge das Brett.
lesson-ending = Ab Zug { $number } bringt ein anderes Ende { $points } mehr.
lesson-wins = Das bringt { $medal }!
lesson-nears = Dann fehlen { $points } zu { $medal }.
watch-again = Noch einmal
try-lesson = Üben
full-analysis = Details

reason-strands = Von { $color } bleibt nur ein Stein, so ist das Brett unlösbar.
reason-unclearable = Das Brett war lösbar. Nach diesem Zug nicht mehr.
reason-no-clear-found = Das Brett war lösbar. Nach diesem Zug fand ich keine Lösung mehr.
reason-more-leftovers = Danach lässt mein bester Weg { $to ->
        [one] 1 Stein
       *[other] { $to } Steine
    } übrig statt { $from ->
        [0] keinen
       *[other] { $from }
    }.
reason-costlier-leftovers = Danach kosten die Reste auf meinem besten Weg { $to } statt { $from }.
reason-spends-early = Das verbraucht { $color } zu früh: Die größte Gruppe, die ich in { $color } fand, schrumpft von { $from } auf { $to }.
reason-splits = Das trennt { $color }: Die größte Gruppe, die ich in { $color } fand, schrumpft von { $from } auf { $to }.
reason-other-color = Das opfert eine { $from }er-Gruppe in { $color }. Die größte, die ich danach fand: { $to }-mal { $other }.
reason-smaller-groups = Das verkleinert die Gruppen in { $color }: Die ich fand, bringen { $to } statt { $from }.

map-meadow = Ballonwiese
map-meadow-idea = Entferne Gruppen. Je größer, je besser.
map-falls = Bernsteinfälle
map-falls-idea = Lass Steine zueinander fallen.
map-canyon = Säulenschlucht
map-canyon-idea = Leere eine Spalte, und der Rest rückt auf.
map-snowfield = Kap Pinguin
map-snowfield-idea = Lass keinen Stein allein übrig.
map-cave = Kristallhöhle
map-cave-idea = Spar eine Farbe bis zuletzt auf.
map-sea = Zweimondmeer
map-sea-idea = Spar zwei Farben zugleich auf.
map-orchard = Apfelgarten
map-orchard-idea = Spar die häufigste Farbe auf.
map-downs = Schäferhügel
map-downs-idea = Hol ihre Ausreißer heim.
map-town = Laternenstadt
map-town-idea = Schau einen Zug voraus.
map-summit = Morgengipfel
map-summit-idea = Plane das Ende.
map-previous = Voriges Kapitel
map-next = Nächstes Kapitel
map-play = Level { $level } spielen
map-stars = { $stars }/{ $most }
map-finished = Du hast die Reise geschafft!
map-locked = Gewinne noch { $levels } Level, um Level { $level } zu öffnen.
spoken-locked = gesperrt
chapter-done = Kapitel geschafft!
finale-next = Hol dir jetzt Silber im Tagesrätsel.
use-look = Neue Steine: { $look }
look-in-use = Gewählt: { $look }
tile-looks = Steine
tile-looks-note = Jedes Kapitel der Reise öffnet ein Muster. Es zeigt sich in der Standardpalette.
look-locked = Schaffe in der Reise das Kapitel { $chapter }, um diese Steine zu öffnen.
look-plain = Glatt
look-bubbles = Blasen
look-wood = Holz
look-bricks = Ziegel
look-ice = Eis
look-gems = Juwelen
look-waves = Wellen
look-wicker = Korb
look-quilt = Flicken
look-lanterns = Laternen
look-stars = Sterne

calendar-title = TÄGLICH
calendar-streak = { $days ->
        [0] Starte eine Serie
        [one] Serie: 1 Tag
       *[other] Serie: { $days } Tage
    }
calendar-month-name = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
calendar-weekday = { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
calendar-month = { $month } { $year }
calendar-date = { $day }. { $month } { $year }
calendar-date-today = Heute, { $day }. { $month }
calendar-today = Heute
earlier-month = Voriger Monat
later-month = Nächster Monat
calendar-board = Großes Brett
calendar-mini = Mini
calendar-board-pitch = Für alle gleich
calendar-mini-pitch = Etwa zwei Minuten
calendar-go-on = Weiter
calendar-finished = Beendet
calendar-helped = mit Hilfe
calendar-result-helped = { $result }, mit Hilfe
calendar-both-results = { $first }. { $second }
calendar-day-results = { $date }. Großes Brett: { $board }. Mini: { $mini }.
calendar-not-finished = Nicht beendet
calendar-share = Teilen
daily-number = { $name } #{ $number }
cleared-badge = GELEERT
later-try-result = Weiterer Versuch (für den Tag zählt { $points })
best-later-try = Bester weiterer Versuch
compare-you = Du
compare-friend = Freund
compare-ahead = Du liegst { $points } vorn!
compare-behind = Dein Freund liegt { $points } vorn.
compare-tie = Gleichstand!
compare-helped = Dein Freund hatte Hilfe.
statistics = Statistik
best-streak = Längste Serie
next-boards-in = Neue Bretter in
hours-and-minutes = { $hours } Std. { $minutes } Min.
daily-graph = Deine letzten Ergebnisse und ihr Trend
trend-too-soon = Nach sechs Ergebnissen siehst du hier deinen Trend.
trend-up = Es geht aufwärts! Typisch für deine letzten { $count }: { $now }, davor { $before }.
trend-level = Typisch für deine letzten { $count }: { $now }, davor { $before }.
statistics-note = Medaillen und Punkte sind Tagesergebnisse ohne Hilfe.
medal-and-points = { $medal ->
        [gold] Gold, { $points }
        [silver] Silber, { $points }
        [bronze] Bronze, { $points }
       *[none] { $points }
    }

sharing-title = TEILEN
sharing-daily = Pairfall Täglich #{ $number }, { $date }
sharing-mini = Pairfall Mini #{ $number }, { $date }
sharing-level = Pairfall Reise, Level { $number }
sharing-puzzle = Pairfall, { $board }
sharing-cleared = { $result }, abgeräumt
sharing-unaided = Größte Gruppe { $tiles }, ohne Hilfe
sharing-helped = Größte Gruppe { $tiles }, mit Hilfe
sharing-without-help = Ohne Hilfe
sharing-with-help = Mit Hilfe
sharing-invitation = Probier dieses Brett!
sharing-picture = Ein Balken, der zeigt, wie weit die Punkte an den Medaillen vorbei reichen
sharing-code = Der Code dieses Bretts
sharing-code-note = In Pairfall eingefügt, öffnet er das gleiche Brett.
sharing-link-note = Freunde bekommen einen Link zum gleichen Brett.
sharing-copy = Kopieren
sharing-send = Senden
sharing-copied = Nachricht kopiert. Füg sie in einen Chat ein.
sharing-sent = Nachricht weitergegeben.

memory-title = MEMO
pairs-left = PAARE ÜBRIG
player-fox = Fuchs
player-monster = Monster
player-dino = Dino
player-lion = Löwe
player-robot = Robo
player-numbered-robot = Robo { $number }
picture-on-color = { $picture } auf { $color } ({ $number })
card-of-dots = { $dots ->
        [one] 1 Punkt
       *[other] { $dots } Punkte
    }
card-of-photo = Foto { $number }
blank-card = leer
memory-advice = { $turns ->
        [0] Deck zwei Karten auf.
        [one] Bisher 1 Zug.
       *[other] Bisher { $turns } Züge.
    }
preview-advice = Schau gut hin! Bereit? Dann drück auf eine Karte.
preview-look-alikes = Fotos mit derselben Zahl sehen sich ähnlich. Drücke eines, um es zu streichen.
preview-like = ähnlich, Gruppe { $number }
preview-nothing-left-out = Nichts wurde weggelassen.
preview-front = Vorne
preview-back = Hinten
preview-separator = Trennzeichen
preview-first-line = Erste Zeile
preview-encoding = Kodierung
first-line-heading = Überschrift
first-line-pair = Ein Paar
separator-tab = Tabulator
separator-space = Leerzeichen
whose-turn = { $player } ist dran
one-card-up = { $place }: { $face }. Wo ist das Gegenstück?
cards-missed = Kein Paar: { $first } und { $second }
cards-matched = Ein Paar! Noch { $pairs }.
goes-again = Ein Paar! { $player } darf noch mal.
own-deck-gone = Dein Set ist nicht mehr gespeichert, daher siehst du Bilder.
every-pair-found = Alle Paare gefunden!
ladder = Leiter
rung-number = Leiter, Stufe { $number }
next-rung = Weiter
to-home = Menü
celebration = Der Sieger mit Krone
well-done = GUT GEMACHT!
a-draw = REMIS!
you-win = GEWONNEN!
player-wins = { $player } siegt!
details = Details
details-title = SO LIEF ES
preview-unranked = Spiele mit Vorschau werden nicht gewertet.
player-analysis = { $player }: { $pairs ->
        [one] 1 Paar
       *[other] { $pairs } Paare
    }, { $misses ->
        [one] 1 vermeidbarer Fehlgriff
       *[other] { $misses } vermeidbare Fehlgriffe
    }
stars-explained = Für die Sterne zählen nur vermeidbare Fehlgriffe: bis zu { $three } für drei Sterne, bis zu { $two } für zwei.
turns-taken = Züge
perfect-turns = Schnitt ohne Vergessen
avoidable-misses = Vermeidbare Fehlgriffe
flawless-and-lucky = Fehlerlos, und Glück war auch dabei.
flawless-but-unlucky = Fehlerlos. Der Rest war Pech.
lucky-despite-slips = Das Glück glich die Patzer aus.
slips-cost-turns = Jeder Patzer kostete Zug und Punkt.

## Arcade

arcade = Arcade
arcade-title = ARCADE
arcade-pitch = Lauf, Sprint und Endlos
games-played = Gespielt: { $played }.
seed-same-for-all = Eine Nummer gibt allen dasselbe Spiel.
run = Lauf
run-title = LAUF
run-pitch = Zwölf Etappen mit Talismanen
run-of-the-day = Lauf des Tages
run-of = Lauf vom { $date }
run-number = Lauf Nr. { $seed }
run-stage = Etappe { $stage }/{ $stages }
run-stages-won = { $won } von { $stages } Etappen
run-goal = ZIEL
run-advice = Hol { $points } Punkte, solange es Züge gibt. Große Gruppen bringen viel mehr.
run-to-go = Noch { $points }.
run-goal-reached = Ziel erreicht! Der Rest zählt zur Summe.
run-next-goal = Die nächste Etappe verlangt bis zu { $points }.
run-pick = WÄHLE EINEN TALISMAN
run-short = In der letzten Etappe fehlten { $points }.
run-replay-won = Ziel: { $goal }. Mit { $points } gewonnen.
run-replay-lost = Ziel: { $goal }. Mit { $points } verloren.
run-proof = So ging es
run-won = GEWONNEN!
new-run = Neuer Lauf
harder-run = Schwerer
run-level = Stufe
run-levels-note = Ein Sieg öffnet die nächste Stufe mit höheren Zielen.
charms = Talismane
charms-title = DEINE TALISMANE
charms-note = Erst wird addiert, dann multipliziert.
charm-times = ×{ $factor }
charm-pair = Jedes Paar
charm-three-or-four = Jede Gruppe aus 3 oder 4
charm-other-color = Eine andere Farbe als zuletzt
charm-same-color = Dieselbe Farbe noch einmal
charm-column = Jede geleerte Spalte
charm-bigger = Eine Gruppe, größer als die letzte
charm-late = Gruppen ab 8, je Zug davor
charm-biggest = Deine bisher größte Gruppe der Etappe
charm-few-left = Am Ende jeder Stein weniger als 15
charm-color = Die Farbe { $color }
charm-first-moves = Die ersten drei Züge
charm-second-half = Bei höchstens 50 Steinen
charm-large = Gruppen ab 18
charm-tall = Gruppen ab 5 Zeilen Höhe
charm-wide = Gruppen ab 6 Spalten Breite
charm-odd = Gruppen ungerader Größe
charm-fourth = Jeder vierte Zug
charm-floating = Gruppen, die den Boden nicht berühren
help-run = Erreiche das Ziel in jeder der zwölf Etappen, sonst endet der Lauf. Es gibt keine Uhr, kein Zurück und keinen Tipp.
help-run-charms = Nach jeder Etappe wählst du einen Talisman, der bleibt. Er ändert die Punkte, nie die Züge.
help-run-fair = Jedes Ziel ist mit deinen Talismanen erreichbar. Nach einer Niederlage kannst du zusehen, wie.
rush = Sprint
rush-title = SPRINT
rush-pitch = Drei Minuten Endspiele abräumen
rush-board = Brett { $number }
rush-cleared = GELÖST
rush-boards = { $boards } gelöst
rush-misses = Fehler: { $misses }
rush-advice = Räum das Brett ab. Nur wenige erste Züge gehen! Deiner startet die Uhr.
rush-missed = Nach diesem Zug geht es nicht mehr auf.
rush-replay-missed = Nach dem letzten Zug geht es nicht mehr auf.
rush-earlier-miss = Das hast du schon einmal verpasst. Räum es ab!
rush-lost-game = Das stammt aus einem deiner Spiele und geht auf.
rush-time-up = Die Zeit ist um!
rush-rating = Deine Wertung auf diesem Gerät: { $rating }
rush-rating-change = { $rating } ({ $change })
study-title = FEHLER
study-mistake = Du nahmst die markierte Gruppe, dann ging es nicht auf. Finde einen besseren Zug.
help-rush = Räum jedes Brett ab, indem du Gruppen einer Farbe entfernst. Jedes geht auf. Ein Zug, nach dem es das nicht mehr tut, ist ein Fehler.
help-rush-clock = Du hast drei Minuten. Ein Fehler kostet 10 Sekunden. Jedes dritte Brett in Folge bringt 5, dann 7, dann 10.
help-rush-rating = Deine Wertung bestimmt, wo ein Sprint beginnt. Sie gilt nur auf diesem Gerät und vergleicht dich mit niemandem. Fehler kommen an späteren Tagen wieder, ebenso die Enden nicht abgeräumter Spiele.
endless = Endlos
endless-title = ENDLOS
endless-pitch = Jede leere Spalte bringt eine neue
endless-advice = Leere eine Spalte, dann rückt die rechts wartende nach.
endless-columns = Spalten: { $columns }
columns-earned = Neue Spalten
next-column = Die nächste Spalte, von oben
help-endless = Jede geleerte Spalte holt von rechts eine volle. Das Spiel endet, wenn keine Gruppe mehr da ist. Es gibt keine Uhr.

picture-cat = Katze
picture-fish = Fisch
picture-butterfly = Schmetterling
picture-duck = Ente
picture-frog = Frosch
picture-snail = Schnecke
picture-penguin = Pinguin
picture-dog = Hund
picture-pig = Schwein
picture-rabbit = Hase
picture-elephant = Elefant
picture-owl = Eule
picture-bee = Biene
picture-ladybug = Marienkäfer
picture-turtle = Schildkröte
picture-crab = Krabbe
picture-octopus = Krake
picture-whale = Wal
picture-giraffe = Giraffe
picture-cow = Kuh
picture-panda = Panda
picture-monkey = Affe
picture-snake = Schlange
picture-chicken = Huhn

picture-apple = Apfel
picture-grapes = Trauben
picture-ice-cream = Eis
picture-mushroom = Pilz
picture-banana = Banane
picture-carrot = Karotte
picture-strawberry = Erdbeere
picture-watermelon = Melone
picture-cherries = Kirschen
picture-pear = Birne
picture-pineapple = Ananas
picture-orange = Orange
picture-pizza = Pizza
picture-burger = Burger
picture-cake = Kuchen
picture-cookie = Keks
picture-donut = Donut
picture-cheese = Käse
picture-egg = Ei
picture-lollipop = Lutscher
picture-corn = Mais
picture-broccoli = Brokkoli
picture-fries = Pommes
picture-candy = Bonbon

picture-car = Auto
picture-boat = Boot
picture-rocket = Rakete
picture-train = Eisenbahn
picture-airplane = Flugzeug
picture-bus = Bus
picture-star = Stern
picture-moon = Mond
picture-sun = Sonne
picture-rainbow = Regenbogen
picture-tree = Baum
picture-flower = Blume
picture-house = Haus
picture-key = Schlüssel
picture-umbrella = Schirm
picture-heart = Herz
picture-ghost = Gespenst
picture-crown = Krone
picture-balloon = Ballon
picture-ball = Ball
picture-present = Geschenk
picture-snowman = Schneemann
picture-clock = Uhr
picture-scissors = Schere

own-deck-photos = Deine Fotos
own-deck-words = Deine Wörter
own-deck-caption = { $name } ({ $pairs })
own-deck-reading = Fotos werden gelesen…
own-deck-skipped = { $reason } Wird ausgelassen.
own-deck-not-saved = Das Set { $name } lässt sich nicht speichern: { $cause }. Du kannst es nutzen, bis du das Spiel beendest.
own-deck-few-photos = { $name }: Ein Set braucht mindestens { $least } verschiedene PNG- oder JPEG-Fotos, aber { $count ->
        [0] es gibt keins
       *[other] es gibt nur { $count }
    }.
own-deck-few-words = { $name }: Ein Set braucht mindestens { $least } Zeilen wie „Hund, dog“, aber { $count ->
        [0] es gibt keine
       *[other] es gibt nur { $count }
    }.
own-deck-few-because = { $few } { $reason }
window-photos-title = Wähle einen Ordner mit Fotos
window-words-title = Wähle eine Datei mit Wörtern in zwei Spalten
window-no-deck-dialog = Hier gibt es keinen Dateidialog. Zieh einen Ordner mit Fotos oder eine Datei mit Wörtern ins Fenster.
browser-no-photo-reader = Der Teil des Spiels, der Fotos liest, konnte nicht geladen werden. Lade neu und versuch es noch mal.

photo-other-format = { $name } ist kein PNG oder JPEG.
photo-is-folder = { $name } ist ein Unterordner.
photo-broken = { $name } ist beschädigt oder unvollständig.
photo-unreadable = { $name } ist nicht lesbar: { $cause }.
photo-many-bytes = { $name } ist größer als die erlaubten { $most } MiB.
photo-many-pixels = { $name } hat { $width } × { $height } Pixel, erlaubt sind { $most } Megapixel.
photo-repeated = { $name } sieht genauso aus wie { $twin }.
photos-no-room = Ein Set fasst { $most } Fotos, daher { $count ->
        [one] wurde die alphabetisch letzte Datei
       *[other] wurden die alphabetisch letzten { $count } Dateien
    } nicht gelesen.

words-not-text = { $name } ist keine Textdatei. Speichere die Wörter als CSV oder reinen Text.
words-other-encoding = { $name } ist nicht in UTF-8, und Raten könnte falsche Buchstaben ergeben. Wähle die Kodierung.
words-split-at-spaces = Die Zeilen haben kein anderes Trennzeichen und wurden am Leerzeichen geteilt.
words-heading = Zeile { $line } wurde als Überschrift gelesen.
words-comment = Zeile { $line } beginnt wie ein Kommentar. Um sie zu nutzen, setz das erste Wort in Anführungszeichen.
words-none = Zeile { $line } hat in den zwei Spalten keine Wörter.
words-other-script = Zeile { $line } nutzt die Schrift { $script }, die Karten nicht zeigen können.
words-other-format = { $name } ist { $format } und keine Liste. Exportiere die Wörter als CSV oder Text.
words-one-long-line = { $name } hat eine Zeile von über 1 MiB.
words-cut = Ab Zeile { $line } wurde nichts gelesen. Die Grenze liegt bei { $most } Zeilen oder 1 MiB.
words-columns-taken = Die Spalten { $first } und { $second } wurden genommen, die anderen nicht.
words-numbering = Die Zahlen vor den Wörtern gelten als Nummerierung.
words-no-column = Unter diesen { $count } Spalten gibt es { $column } nicht.
words-same-column = Die zwei Spalten müssen verschieden sein.
words-all-shared = Paare mit einem gemeinsamen Wort zählen als eines.
words-too-many-to-send = Dieses Deck ist zu groß für einen Link. Schicke die Datei.
words-link-too-long = Dieser Link überschreitet die Grenze von { $most } Zeichen.
words-link-damaged = Die Wörter in diesem Link sind beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken.
photo-similar = { $name } sieht { $twin } sehr ähnlich.
word-pair = { $front } - { $back }
words-missed = Diese kommen nächstes Mal zuerst:
send-deck = Diese Wörter senden
sharing-deck = Wörter zum Spielen in Pairfall: { $name } ({ $pairs })
preview-pairs = Paare: { $count }
preview-left-out = Nicht dabei: { $count }
preview-format = Anpassen
words-no-partner = Zeile { $line } hat nach { $word } keine zweite Spalte.
words-many-columns = Zeile { $line } hat { $count } Spalten statt { $usual }.
words-no-glyph = Zeile { $line } enthält ein Zeichen, das der Schrift fehlt: { $code } ({ $character }).
words-too-long = In Zeile { $line } ist { $word } zu lang für eine Karte.
words-repeated = Zeile { $line } wiederholt Zeile { $first }.

records-title = REKORDE
smaller = Kleinere Bretter
larger = Größere Bretter
watch = Zeigen
no-records = Spiel ein Spiel zu Ende, dann steht es hier.
no-ranked-games = Bisher ist keines deiner Spiele gewertet.
last-played = Zuletzt
latest-games = Weitere neue Spiele
record-tiles = { $tiles ->
        [0] Abgeräumt
       *[other] { $tiles } übrig
    }
record-turns = { $turns ->
        [one] 1 Zug
       *[other] { $turns } Züge
    }
record-hints = Tipps
record-undo = Zurück
board-totals = { $played } gespielt, { $cleared } abgeräumt.
puzzle-totals = { $played } gespielt, { $cleared } abgeräumt. Tage in Folge: { $days }. Gewertet wird der erreichte Anteil am Ziel.
memory-totals = { $played } gespielt. Solospiele werden gewertet.

settings-title = OPTIONEN
language = Sprache
sound = Ton
sound-on = An
sound-muted = Aus
volume = Lautstärke
music = Musik
vibration = Vibration
vibration-on = An
vibration-off = Aus
palette = Palette
palette-default = Standard
palette-high-contrast = Kontrast
palette-handheld = Handheld
motion = Effekte
motion-full = Voll
motion-reduced = Reduziert
viewing-time = Memo zeigt Fehlgriff
display = Anzeige
in-a-window = Fenster
fullscreen = Vollbild
scaling = Größe
scaling-fit = Strecken
scaling-whole = Ganze Pixel
scanlines = Scanlines
scanlines-off = Aus
scanlines-on = An

help-title = ANLEITUNG
mute = Stumm
unmute = Ton an
screenshot = Screenshot
help-groups = Entferne zwei oder mehr benachbarte Steine einer Farbe. Steine fallen nach, leere Spalten schließen sich nach links. Große Gruppen bringen viel mehr:
help-clock = Du hast 5 Sekunden pro Zug. Laufen sie ab, verlierst du 20 Punkte, und sie beginnen von vorn.
help-classic-end = Das Spiel endet, wenn keine Gruppe mehr da ist.
help-classic-keys = R bringt ein neues Brett, L holt das letzte zurück, P pausiert.
help-ending = Räumst du das Brett ab, ist es gelöst: plus 1000. Ein oder zwei Reststeine einer Farbe kosten nichts, drei kosten 1, fünf 9 und zehn 64.
help-ending-bonus = Abräumen bringt 1000 dazu. Reststeine kosten nichts.
help-ending-plain = Nur Gruppen bringen Punkte, und Reststeine kosten nichts.
help-coach = Der Balken zeigt den Weg zu den Medaillen: voll für erzielte Punkte, gestreift für die auf dem Brett. „Tipp“ gibt erst eine Idee, dann einen Zug. Nach dem Spiel zeigt „Analyse“, was schiefging.
help-aid = Tipp, „Lösbar?“, Retten und Analyse sind Hilfe. Sie gilt für dieses Brett auch in späteren Versuchen. Ergebnisse mit Hilfe werden markiert und ersetzen nie die ohne.
help-stars = Ein Level hat drei Aufgaben. Jede bringt einen Stern, wenn auch die davor erfüllt sind. Zurück und Neustart kosten nichts.
help-level-aid = Auch Sterne mit Hilfe öffnen Level. In Level 1 bis 3 sind Tipps frei.
help-retry = Diese Stellung stammt aus deiner Analyse und hat eine Aufgabe. Sie ist zum Üben: Es gibt keinen Rekord, und Tipps kosten nichts weiter.
help-replay = Zieh den Regler zu einem beliebigen Zug. Von dort weiterzuspielen zählt als Hilfe.
help-review = Ein Zug kostet so viel, wie er die beste gefundene Punktzahl senkt. Drück auf die Kurve, um zu einem Zug zu springen.
help-lessons = Ein Tipp ändert nur wenige deiner Züge und spielt dann weiter wie du. Details misst jeden Zug am Computer.
help-puzzle-keys = Die Pfeiltasten bewegen den Cursor, Enter entfernt seine Gruppe. Tab führt zu den Schaltflächen.
help-tiles-touch = Drücken zeigt eine Gruppe, Gleiten wechselt sie, Loslassen entfernt sie. Zum Abbrechen gleite vom Brett. Zwei Finger zoomen.
help-cards = Jede Karte hat ein Gegenstück. Deck pro Zug zwei auf: Ein Paar gehört dir, ein Fehlgriff wird wieder verdeckt.
help-memory-points = Solo zählt ein Paar +5, ein Fehlgriff -1.
help-misses = Du musst nicht warten, bis ein Fehlgriff verdeckt wird. Bei ungerader Kartenzahl ist eine Karte leer und passt zu keiner.
help-opponents = Mit anderen darfst du nach einem Paar noch mal. Wer die meisten Paare hat, gewinnt. Ein Robo kennt nur Karten, die auch du gesehen hast.
help-ladder = Alle Paare zu finden bringt einen Stern und öffnet die nächste Stufe. Mit wenigen Fehlgriffen gibt es bis zu drei, und nur vermeidbare zählen.
help-words = Ein Paar hat von jeder Rückseite eine. Ein Wort, das du verfehlst, obwohl sein Partner zu sehen war, kommt im nächsten Spiel wieder.
help-memory-keys = Die Pfeiltasten bewegen den Cursor, Enter deckt seine Karte auf. R startet ein neues Spiel.
help-cards-touch = Auf großen Tischen: Tippen vergrößert, Ziehen verschiebt. Auch zwei Finger zoomen.

file-is-newer = { $name } stammt aus einem neueren Pairfall und bleibt daher unverändert.
file-is-unreadable = { $name } ist nicht lesbar: { $cause }. Die Datei bleibt unverändert, das Speichern wird erneut versucht.
file-is-damaged = { $name } ist beschädigt ({ $cause }) und bleibt unverändert.
file-is-set-aside = { $name } war beschädigt ({ $cause }) und bleibt als { $copy } erhalten.
file-is-repaired = { $name } war beschädigt ({ $cause }). Die letzte gute Kopie wird genutzt, die beschädigte bleibt als { $copy } erhalten.
cannot-save-in = Speichern in { $place } geht nicht: { $cause }. Spiel ruhig weiter.
files-are-restored = Aus { $place } waren Dateien verschwunden. Sie wurden neu geschrieben.
file-too-large = { $name } ist größer als die erlaubten 80 MiB.
this-browser = diesem Browser
storage-is-full = der Speicher ist voll
storage-is-denied = der Zugriff ist verweigert
folder-is-held = ein anderes Fenster des Spiels hält ihn fest
folder-is-a-file = { $name } ist eine Datei, kein Ordner
folder-is-a-dead-link = { $name } ist ein Link ins Leere

backup = Backup
save-backup = Sichern
restore-backup = Laden
move-progress = Fortschritt mitnehmen
copy-progress = Kopieren
paste-progress = Einfügen
progress-copied = Dein Fortschritt ist kopiert, ohne Fotos. Füge ihn am Ziel in den Optionen ein.
progress-is-damaged = Dieser Fortschritt ist beschädigt oder abgeschnitten. Kopiere ihn neu oder nimm ein Backup. Nichts wurde geändert.
pasted-text = Der eingefügte Text
as-an-app = Als App
install = Installieren
install-title = FORTSCHRITT SICHERN
install-why = Ein Browser kann die Daten einer Seite löschen, um Platz zu schaffen. Installiert ist Pairfall sicherer und sofort zur Hand.
install-why-safari = Dieser Browser kann Sterne und Serie nach einer Woche Pause löschen. Das installierte Spiel behält sie.
install-why-chat-app = Du spielst in einer anderen App, die deinen Fortschritt vergessen kann. Nimm ihn in deinen Browser mit.
install-from-menu = Öffne das Menü des Browsers und wähle Installieren oder Zum Startbildschirm hinzufügen.
install-copy = Drücke unten auf Kopieren.
install-on-iphone = Drücke im Browser auf Teilen und dann auf Zum Home-Bildschirm.
install-on-mac = Wähle in Safari unter Ablage Zum Dock hinzufügen.
install-leave-app = Wähle im Menü dieser App Im Browser öffnen.
install-paste = Öffne Pairfall dort und drücke Einfügen. Das steht auch in den Optionen.
install-arrived = Schon im Browser gespielt? Kopiere dort in den Optionen deinen Fortschritt und füge ihn hier ein.
backup-restored = Das Backup wurde mit deinen Daten zusammengeführt.
backup-is-newer = { $name } stammt aus einem neueren Pairfall. Nichts wurde geändert.
backup-is-damaged = { $name } ist ein beschädigtes Backup ({ $cause }). Nichts wurde geändert.
bad-link = Dieser Link öffnet kein Brett: { $cause }.
bad-link-date = { $date } ist kein Datum wie 2026-03-14

browser-no-solver = Der Coach konnte nicht geladen werden. Du kannst ohne ihn weiterspielen.
browser-no-language = Die Sprache konnte nicht geladen werden. Prüf die Verbindung und versuch es noch mal.
browser-no-glyphs = Die Schrift für diese Wörter konnte nicht geladen werden. Prüfe die Verbindung.
browser-update-ready = Eine neue Version ist bereit und startet, wenn du das Spiel wieder öffnest.

page-loading = Wird geladen…
page-unsupported = Pairfall läuft in diesem Browser nicht. Es braucht WebAssembly, das hier fehlt, abgeschaltet oder zu alt ist.
page-not-loaded = Pairfall konnte nicht geladen werden. Prüf die Verbindung und versuch es noch mal.
page-crashed = Pairfall wurde wegen eines Fehlers beendet. Spielstände und Rekorde bleiben erhalten.
page-reload = Neu laden
page-copy-this = Markiere diesen Text und kopiere ihn.
page-paste-here = Füge den Text in dieses Feld ein.
page-hold-picture = Halte zum Speichern einen Finger auf das Bild, oder öffne das Spiel in deinem Browser.
page-copy = Kopieren
page-open = Öffnen
page-close = Schließen

console-instead-of-window = es gibt keine Anzeige, daher läuft Memo hier in der Konsole
console-welcome = Memo, { $rows } mal { $columns }. Gib zwei Karten ein, etwa { "A1 B2" }, oder { "help" }.
console-help =
    Jede Zahl steht auf zwei Karten. Deck pro Zug zwei Karten auf: Ein Paar zählt
    +5 und bleibt offen, alles andere zählt -1 und wird wieder verdeckt.
    Spalten sind Buchstaben, Reihen sind Zahlen. Das ist alles derselbe Zug:
    { "    B3 C4     b3,c4     3B; 4C     B 3, C 4     3 2, 4 3" }  (Reihe, Spalte)
    Oder gib eine Karte pro Zeile ein, um sie vor der zweiten zu sehen.
    Außerdem: { "board" }, { "help" }, { "quit" }.
console-ask-turn = Du bist dran
console-player = Spieler { $number }
console-computer = Spieler { $number } (Computer)
console-ask-player = { $player }
console-ask-player-after-miss = { $player }, oder Enter zum Verdecken
console-ask-computer = Enter lässt { $player } spielen
console-whose-turn = Am Zug: { $player }
console-pairs = Paare: { $pairs }
console-wins = { $player } siegt.
console-draw = Remis.
console-final-pairs = Endstand: { $pairs } (Paare)
console-ask-second-card = Zweite Karte
console-ask-after-miss = Nächster Zug, oder Enter zum Verdecken
console-rows-hidden = Reihen { $first }-{ $last } ausgeblendet
console-card = { $card } = { $number }
console-blank-card = { $card } = leer
console-turn = { $first }, { $second }: { $verdict }
console-match = ein Paar
console-no-match = kein Paar
console-score = Punkte: { $points }
console-finished = Alle Paare gefunden. Züge: { $turns } (mit perfektem Gedächtnis im Schnitt { $perfect })
console-avoidable = Vermeidbare Fehlgriffe: { $misses }
console-stopped = Abgebrochen. Züge: { $turns }. Paare übrig: { $pairs }
console-final-score = Endstand: { $points }
console-mistake = { $label } { $cause }.
console-error = Fehler:
console-line-too-long = Die Zeile ist zu lang
console-too-many-cards = Ein Zug hat nur zwei Karten
console-not-a-card = { $entry } ist keine Karte. Gib zwei ein, etwa { "B3 C4" }, oder { "help" }
console-off-board = Diese Karte liegt nicht auf dem Tisch, er reicht von { "A1" } bis { $last }
console-face-up = { $card } ist schon aufgedeckt
console-same-card = { $card } ist zweimal dieselbe Karte
console-one-more-card = { $card } ist schon aufgedeckt, nenn also nur noch eine Karte

window-gpu-failed = Die Grafikkarte ist ausgefallen, das Spiel läuft jetzt ohne sie.
copied = Das Brett ist kopiert.
cannot-copy = Kopieren nicht möglich: { $cause }
nothing-to-paste = Es gibt keinen Text zum Einfügen.
reader-remark = Hinweis zum Text: { $remark }.
reader-more-remarks = { $count ->
        [one] Eine weitere Stelle im Text wurde
       *[other] { $count } weitere Stellen im Text wurden
    } übersprungen oder nach Vermutung gelesen.
moves-need-a-board = Das sind Züge. Öffne zuerst ihr Brett als Rätsel und füg sie dann dort ein.
moves-do-not-fit = Die Züge passen nicht zu diesem Brett: { $cause }
not-a-board = Das ist kein Brett: { $cause }
window-open-title = Brett oder Backup öffnen
window-no-dialog = Hier gibt es keinen Dateidialog. Zieh eine Datei ins Fenster oder füg ein Brett ein.
cannot-open = { $name }: { $cause }
window-saved = Gespeichert: { $place }
window-saved-with-moves = Samt Zügen gespeichert: { $place }
cannot-save = Speichern nicht möglich: { $cause }

at-line = Zeile { $line }: { $cause }
too-many-rows = erlaubt sind 1 bis { $most } Reihen, nicht { $count }
too-many-columns = erlaubt sind 1 bis { $most } Spalten, nicht { $count }
too-many-colors = erlaubt sind 1 bis { $most } Farben, nicht { $count }
not-clearable = ein Brett von 1 × 1 ist unlösbar, denn ein Zug braucht mindestens zwei Steine
move-off-board = Zug { $number }: Spalte { $column }, Reihe { $row } liegt außerhalb des Bretts
move-on-nothing = Zug { $number }: in Spalte { $column }, Reihe { $row } liegt kein Stein
move-on-lone-tile = Zug { $number }: der Stein in Spalte { $column }, Reihe { $row } hat keinen Nachbarn seiner Farbe
input-too-large = die Eingabe ist größer als das Limit von 1 MiB
file-kind-png = ein PNG-Bild
file-kind-jpeg = ein JPEG-Bild
file-kind-gif = ein GIF-Bild
file-kind-pdf = ein PDF-Dokument
file-kind-zip = eine Arbeitsmappe oder ein ZIP-Archiv
file-kind-numpy = ein NumPy-Array
file-kind-binary = eine sonstige Binärdatei
not-text = das ist kein Text, sondern { $kind }: speichere es als Text oder CSV
sgbust-cell-count = dieses binäre sgbust-Brett braucht { $needed } Felder, nicht { $found }
sgbust-size = dieses binäre sgbust-Brett passt nicht: { $cause }
sgbust-floating = dieses binäre sgbust-Brett hat einen Stein über einem leeren Feld
sgbust-least-group = die kleinste Gruppe ist dort { $least }, hier aber 2
moves-read-as-board = das sieht aus wie eine Zugdatei, wurde aber als Brett mit zwei Spalten gelesen
moves-not-board-because = das ist eine Zugdatei, kein Brett (als Brett: { $cause })
moves-not-board = das ist eine Zugdatei, kein Brett
several-boards = hier gibt es { $count } Bretter
no-such-board = es gibt hier kein Brett { $number }, insgesamt nur { $count }
first-of-several = das ist das erste von { $count } Brettern
neither-id-nor-rows = { $text } enthält weder eine Spiel-ID noch Reihen von Steinen
no-file-reader = der Teil des Spiels, der Dateien liest, konnte nicht geladen werden
id-unknown-note = { $text } in der ID ist weder eine Wertung noch die Zahl ihrer Farben
id-text-skipped = der Text um die Spiel-ID wurde übersprungen: { $text }
json-broken = dieses JSON ist fehlerhaft: { $cause }
json-mixed = dieses JSON mischt Objekte mit anderen Werten
json-keys-skipped = „{ $key }“ wurde gelesen, { $others } übersprungen
json-no-board = diesem JSON fehlt „board“
json-no-moves = diesem JSON fehlt „moves“
json-codingame = das ist ein Testfall von CodinGame
no-board = hier gibt es kein Brett
json-within = in „{ $key }“: { $cause }
json-several-games = dieses JSON enthält die Züge von { $count } Spielen: gib nur eins an
link-bad-size = die Größe { $text } hat nicht die Form { $example }
link-too-long = er ist größer als die erlaubten 64 KiB
link-no-seed = er hat keine Brettnummer
link-unknown-part = { $text } ist kein tägliches Brett, keine Brettnummer und keine Spiel-ID
link-bad-seed = die Brettnummer { $text } ist keine ganze Zahl
link-unknown-game = es gibt kein Spiel namens { $text }
link-no-day = dieser Link nennt keinen Tag: ergänze einen, etwa #daily=2026-03-14
link-no-board = dieser Link enthält weder Spiel-ID noch Brettnummer
id-only-seed = diese ID enthält nur einen Zufallswert: kopiere die ganze ID aus Game > Specific
id-bad-form = { $text } hat nicht die Form 15x10c3s2
id-bad-scoring = die Wertung muss s1 oder s2 sein, nicht s{ $number }
id-bad-color = { $text } ist keine Farbe von 0 bis { $most }
id-value-count = eine ID für { $columns }x{ $rows } braucht { $needed } Werte, nicht { $found }
id-floating = der Stein in Spalte { $column }, Reihe { $row } schwebt über einem leeren Feld
save-bad-record = dieser Eintrag ist unvollständig oder hat nicht die angegebene Länge
save-lacks-record = dem Spielstand fehlt der Eintrag { $key }
save-other-game = das ist ein Spielstand von { $text }, nicht von Same Game
save-bad-position = Stellung { $text } ist nicht unter den { $count } gespeicherten
save-bad-move = Zug { $number } ist nicht genau eine ganze Gruppe
decimal-commas = die Kommas wurden als Dezimalkommas gelesen
no-moves = hier gibt es keinen Zug
moves-table-columns = aus dieser Tabelle wurden nur Spalte und Reihe gelesen
moves-line-skipped = { $text } ist kein Zug und wurde übersprungen
moves-numbers-skipped = die Nummern der Züge wurden übersprungen
moves-rest-skipped = was auf einen Zug folgt, wurde ab hier übersprungen: { $text }
moves-stray-number = { $number } ist weder ein Zug noch die Anzahl der Züge darunter
moves-count = { $number } wurde als Anzahl der Züge gelesen
not-a-move = { $text } ist kein Zug: schreib Spalte und Reihe, beide ab 0
counted-row-first = mit der Reihe zuerst
counted-from-top = mit von oben gezählten Reihen
counted-from-one = ab 1 gezählt
counted-as-usual = als Spalte und Reihe, ab 0 und von unten
both = { $first } und { $second }
either = { $first } oder { $second }
move-outside = Zug { $number } liegt außerhalb des Bretts
moves-legal-otherwise = { $cause }. Alle Züge wären so gültig: { $ways }
moves-read-otherwise = die Züge sind nur { $way } gültig und wurden so gelesen
line-counts-boards = { $text } wurde als Anzahl der Bretter gelesen
grid-goes-on = hier geht dasselbe Brett weiter, da über und unter der Lücke verschieden viele Reihen stehen
lists-code-skipped = der Code um die Listen wurde übersprungen: { $text }
lists-too-deep = diese Listen sind zu tief verschachtelt
lists-stray-bracket = die Klammer { $bracket } schließt nichts
lists-stray-text = { $text } steht zwischen den Reihen
lists-uneven = diese Liste ist anders verschachtelt als die davor
lists-unclosed = diese Liste wird nie geschlossen
grid-labels-skipped = die Beschriftungen vor den Reihen wurden übersprungen
grid-marks-skipped = die Zeichen vor den Reihen wurden übersprungen
line-holds-rows = { $text } wurde als { $count } Reihen gelesen
line-is-comment = { $text } ist so breit wie eine Reihe, wurde aber als Kommentar gelesen
grid-spaces-empty = Leerzeichen wurden als leere Felder gelesen
grid-too-tall = ein Brett hat höchstens { $most } Reihen
line-is-no-row = { $text } ist keine Reihe und wurde übersprungen
line-labels-columns = { $text } beschriftet die Spalten und wurde übersprungen
line-is-size = { $text } wurde als Größe gelesen
line-is-heading = { $text } wurde als Überschrift gelesen
line-skipped = { $text } wurde übersprungen
line-may-be-heading = { $text } wurde als Reihe gelesen, könnte aber eine Überschrift sein
line-may-be-size = { $text } könnte die Größe oder die oberste Reihe sein
column-may-be-labels = die erste Spalte wurde als Steine gelesen, könnte aber die Reihen beschriften
column-is-labels = die erste Spalte wurde als Beschriftung gelesen
grid-other-size = die Größe { $text } passt nicht zu den { $rows } Reihen zu je { $columns } darunter
not-a-tile = { $text } ist kein Stein: nimm eine Ziffer, einen Buchstaben oder . für leer
tile-is-undecoded = ein Stein hat eine Kodierung, die nicht sicher erkennbar ist: speichere die Datei als UTF-8
grid-odd-row = diese Reihe hat die Breite { $width }, andere aber { $usual }
grid-many-colors = das Brett hat mehr als { $most } Farben
symbol-is-empty = { $text } wurde als leeres Feld gelesen
symbol-is-color = { $text } wurde als Farbe gelesen
symbol-may-be-empty = { $text } wurde als Farbe gelesen, liegt aber nur über den anderen Steinen oder rechts davon
symbol-is-one-tile = { $text } wurde als ein einziger Stein gelesen
grid-column-closed = die leere Spalte an Stelle { $column } wurde geschlossen
grid-floating = der Stein an Stelle { $column } schwebt über einem leeren Feld
code-is-newer = der Code stammt aus einem neueren Pairfall
code-is-damaged = der Code ist vertippt oder unvollständig
code-bad-size = der Code enthält keine gültige Brettgröße: { $cause }
code-bad-tiles = der Code enthält Steine, die nicht zu seinem Brett passen
code-bad-score = der Code enthält eine Punktzahl, die auf seinem Brett unmöglich ist
code-bad-number = der Code enthält eine Zahl mit mehr als 64 Bit
code-bad-date = der Code enthält ein Datum, das es nicht gibt
file-has-no-deck = kein Set enthalten
file-is-not-unicode = es ist kein UTF-8
file-is-not-plain = es ist keine normale Datei bis 80 MiB
file-has-impossible-game = kein Spiel kann diesen Stand erreichen
high-score-many-lines = es gibt mehr als eine Zeile
not-a-score = { $text } ist keine Punktzahl
