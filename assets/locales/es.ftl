### Spanish. Model-written, and not yet checked by a native speaker.

language-name = Español

number = { $value }
none = Nada
unknown-yet = …
list = { $first }, { $second }
sentences = { $first } { $second }
named-value = { $name }: { $value }
move-of = { $number }/{ $moves }
minutes-and-seconds = { $minutes }:{ $seconds }
decimal = { $whole },{ $tenths }
short-seconds = { $seconds } s
board-size = { $rows } × { $columns }, { $colors ->
        [one] 1 color
       *[other] { $colors } colores
    }
table-size = { $rows } × { $columns }, { $pairs ->
        [one] 1 pareja
       *[other] { $pairs } parejas
    }
size-and-scoring = { $size }, { $scoring }
scoring-name = { $scoring ->
        [classic] clásico
        [plain] simple
        [bonus] con bono
       *[standard] estándar
    }
group-worth = { $tiles } fichas { $points }
group-size = { $tiles } fichas
group-builds = { $tiles } fichas: forma { $size }
pop-huge = ¡ENORME!
pop-giant = ¡COLOSAL!
pop-clear = ¡LIMPIO!
all-pairs = ¡COMPLETO!
pairs-in-a-row = ¡{ $pairs } SEGUIDAS!
progress-in-points = { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
progress-in-moves = { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
progress-in-pairs = { $pairs ->
        [one] falta 1 pareja
       *[other] faltan { $pairs } parejas
    }
color-red = rojo
color-blue = azul
color-yellow = amarillo
color-green = verde
color-lilac = lila
color-orange = naranja
color-cyan = celeste
color-white = blanco
color-brown = marrón
color-pink = rosa
color-teal = turquesa
color-violet = violeta

back = Volver
close = Cerrar
home = Inicio
help = Ayuda
play = Jugar
pause = Pausa
resume = Seguir
play-again = Otra partida
new-board = Nuevo
new-game = Nueva partida
last-game = Anterior
new-board-short = Nuevo
last-game-short = Anterior
zoom = Acercar
zoom-out = Alejar
less = Menos
more = Más
previous-page = Anterior
next-page = Siguiente
heading-with-page = { $heading } { $page }/{ $pages }
paste-board = Pegar un tablero
open-file = Abrir archivo
sound-is-on = Sonido activado.
sound-is-off = Sonido apagado.

key-space = Esp.
key-ctrl = Ctrl+{ $key }
key-escape = Esc
key-enter = Intro
key-tab = Tab
key-backspace = Retr
key-home = Inicio
key-end = Fin

logo = Pairfall
card-picture = Una imagen del juego
board = Tablero de fichas
table = Mesa de cartas
this-turn = Las cartas de este turno
tiles-by-color = Fichas restantes por color
countdown = Tiempo para esta jugada
medal = Medalla
stars = Estrellas ganadas
goal-star = La estrella de este objetivo
medal-bar = El camino a las medallas
review-board = El tablero antes de la jugada
review-graph = Mejor total al alcance, jugada a jugada
review-progress = Progreso del análisis
scrubber = Momento de la partida
palette-sample = Los doce colores
sample-group = Un grupo de fichas

spoken-keys = Muévete con las flechas, juega con Intro y ve a los botones con Tab.
spoken-group = { $color }, grupo de { $tiles }, { $points }
spoken-popped = Explotaste { $tiles } fichas de color { $color }: { $points }. { $left }.
spoken-lone-tile = { $color }, ficha suelta
spoken-empty = vacío
spoken-place = columna { $column }, fila { $row }
spoken-suggested = sugerida
spoken-marked = marcada
spoken-refused = Una ficha suelta no se puede explotar.
spoken-goal-met = Estrella ganada: { $goal }
spoken-goal-open = Para una estrella: { $goal }
spoken-face-down = boca abajo
spoken-face-down-back = boca abajo, reverso
spoken-face-down-front = boca abajo, anverso
spoken-found = encontrada
spoken-pairs = { $pairs ->
        [one] 1 pareja
       *[other] { $pairs } parejas
    }
spoken-wins = { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    } hasta ahora

classic = Clásico
puzzle = Puzle
memory = Memoria
journey = Aventura
daily = Diario
start-here = ¿Primera vez? Aprende en un minuto
journey-pitch = Aprende con cien puzles
journey-stars = { $stars } de { $all } estrellas
classic-pitch = Explota fichas contra reloj
puzzle-pitch = Con calma y con un guía
memory-pitch = Destapa cartas y busca parejas
daily-waiting = { $days ->
        [0] El mismo puzle para todos
        [one] Mantén tu racha de 1 día
       *[other] Mantén tu racha de { $days } días
    }
daily-done = { $days ->
        [one] Hecho. ¡Vuelve mañana!
       *[other] Hecho: { $days } días seguidos
    }
daily-mini-left = Grande hecho. ¡Falta el Mini!
daily-board-left = Mini hecho. ¡Falta el Grande!
in-progress = En curso: { $progress }
continue = Continuar { $game }: { $progress }
set-up = Opciones
records = Récords
settings = Ajustes
quit = Salir
import-note = Un archivo de tablero, o un ID o una partida del Same Game de Simon Tatham. También puedes soltar aquí un archivo.

size-small = Pequeño
size-normal = Normal
size-large = Grande
size-huge = Enorme
size-giant = Gigante
size-contest = Experto
rows = Filas
columns = Columnas
colors = Colores
boards = Tableros
boards-clearable = Con solución
boards-random = Al azar
deal = Tablero n.º
seed = Número de tablero
seed-any = Cualquiera
seed-explained = El mismo número da el mismo tablero con estas opciones: { $options }.
players = Jugadores
seat-person = Persona
seat-gentle = Robot amable
seat-easy = Robot fácil
seat-normal = Robot normal
seat-perfect = Robot perfecto
seats-advice = Toca un jugador para cambiarlo por un robot.
deck = Mazo
deck-fills = Este mazo tiene { $pairs } parejas, así que la mesa es de { $table }.
cards-begin = Al empezar
begin-covered = Tapadas
begin-shown = Un vistazo
found-pairs = Parejas hechas
pairs-stay = Quedan
pairs-leave = Se van
decks-title = MAZOS
deck-pictures = De todo
deck-animals = Animales
deck-food = Comida
deck-things = Cosas
deck-numbers = Números
deck-letters = Letras
deck-dots = Puntos
deck-sums = Cuentas
deck-arithmetic = + - × ÷
deck-names = Nombres…
deck-names-in = Nombres: { $language }
deck-names-advice = Empareja cada dibujo con su nombre en este idioma.
deck-suits-words = La mesa se adapta a las palabras. Parejas: hasta { $pairs }.
deck-paste = Pegar palabras
own-deck-advice = Trae una lista con dos palabras por línea, o tus fotos.
preview-strike = Pulsa una pareja para tacharla.
deck-photos = Mis fotos…
deck-words = Mis palabras…
unfinished-games = Partidas a medias
player-total = { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
daily-of = Diario { $date }
mini-of = Mini { $date }
level-number = Nivel { $number }
retry-name = Reintento
keypad-range = De { $low } a { $high }
cancel = Cancelar
erase = Borrar
done = Listo
delete = Borrar
keep = Conservar
delete-title = ¿BORRAR?
delete-game-warning = Sus jugadas se perderán para siempre.
delete-deck-warning = Para recuperarlo necesitarás sus archivos o una copia.
delete-used-deck-warning = Una partida a medias usa este mazo y seguiría con dibujos.

classic-title = CLÁSICO
score = PUNTOS
high-score = RÉCORD
new-record = NUEVO RÉCORD
time-left = TIEMPO
tiles-left = FICHAS
classic-advice = Juega en { $seconds } segundos o perderás { $points } puntos.
time-ran-out = Cada { $seconds } segundos sin jugar pierdes { $points } puntos.
best-at-this-size = Tu récord en este tamaño: { $points }
high-score-beaten = ¡NUEVO RÉCORD!
paused = PAUSA
clock-is-stopped = El reloj está detenido.
board-cleared = ¡TABLERO VACÍO!
game-over = FIN DEL JUEGO
ended-with-high-score = ★ Nuevo récord ★
ended-below-high-score = ★ Nuevo récord: { $points } ★
ended-best-at-size = ★ Tu récord en este tamaño ★
ended-cleared = No queda ni una ficha.
ended-stuck = No quedan jugadas.
moves-made = Jugadas
tiles-left-over = Sobrantes
time-taken = Tiempo

puzzle-title = PUZLE
daily-title = DIARIO
mini-title = MINI
rival = A BATIR
hint-move = ¿Cuál?
to-calendar = Días
seed-is = N.º { $seed }
random-seed-is = Al azar { $seed }
imported-board = Tablero importado
score-by = PUNTOS ({ $scoring })
target = META
optimal = ÓPTIMO
undo = Atrás
hint = Pista
coach = Guía
verdict = ¿Vaciar?
rewind = Rescate
more-actions = Más
menu-title = MÁS
menu-redo = Rehacer la jugada
menu-last-game = Abrir partida anterior
start-over = Reiniciar
share = Enviar a un amigo
watch-game = Ver repetición
share-result = Enviar
files = Copiar, abrir o guardar
files-title = COPIAR, ABRIR O GUARDAR
copy-board = Copiar este tablero
export-game = Guardar la partida
files-note = El tablero copiado también se abre en el Same Game de Simon Tatham.
coach-opening = Reserva un color para un grupo enorme y vacía el tablero.
coach-board-had-help = Tuviste ayuda aquí, así que cada intento cuenta con ayuda.
coach-later-try = Otro intento. El resultado del día sigue siendo el primero.
coach-later-helped-try = Otro intento, con ayuda. El resultado del día sigue siendo el primero.
coach-standing = Hay { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } en el tablero.
coach-pairs-build = Las jugadas pequeñas forman grupos grandes.
coach-rival = Tu amigo logró { $points }. ¿Puedes superarlo?
coach-helped-rival = Tu amigo logró { $points }, con ayuda. ¿Puedes superarlo?
plan-save = Reserva el { $color }: las fichas marcadas pueden formar un grupo de { $tiles }.
plan-save-two = Reserva el { $color } y el { $other }: las fichas marcadas pueden formar grupos de { $tiles } y { $more }.
plan-save-marked = Empieza por el { $color }, pero reserva las fichas marcadas para un grupo de { $tiles }.
plan-cash-in = Hora de cobrar: el grupo { $color } de { $tiles } está listo.
plan-start-with = Empieza por el { $color }.
coach-thinking = Pensando…
coach-hint = Explota el grupo resaltado. Así puedes llegar a { $points }.
coach-yes = Sí, todavía se puede vaciar.
coach-no = No, no se puede vaciar.
coach-unknown = Aún no lo sé. Pregunta otra vez y buscaré más.
coach-no-move = Este tablero no tiene jugadas.
coach-game-over = El análisis muestra dónde perdiste puntos.
coach-rewinding = Buscando la última posición que se puede vaciar…
rewind-not-needed = Todavía se puede vaciar, así que sigues aquí.
rewound-proven = { $moves ->
        [one] Una jugada atrás
       *[other] { $moves } jugadas atrás
    }: la última posición que se puede vaciar.
rewound = { $moves ->
        [one] Una jugada atrás
       *[other] { $moves } jugadas atrás
    }: la última posición que logré vaciar.
rewind-impossible = Ni el tablero inicial se puede vaciar.
rewind-failed = No encontré ninguna posición que se pueda vaciar.
solver-beaten = ¡VENCISTE A LA MÁQUINA!
no-moves-left = NO HAY JUGADAS
near-clear = { $tiles ->
        [one] ¡Solo quedó una ficha!
       *[other] ¡Solo quedaron { $tiles } fichas!
    }
praise-group = ¡Un grupo de { $tiles }!
praise-popped = ¡{ $tiles } fichas quitadas!
praise-bronze = ¡MEDALLA DE BRONCE!
praise-silver = ¡MEDALLA DE PLATA!
praise-gold = ¡MEDALLA DE ORO!
redo-ending = Otro final
group-points = Grupos
clearing-bonus = Bono por vaciar
tiles-remaining = { $tiles ->
        [one] Queda 1 ficha
       *[other] Quedan { $tiles } fichas
    }
total = Total
bronze = BRONCE
silver = PLATA
gold = ORO
champion = CAMPEÓN
bronze-at = Bronce con
silver-at = Plata con
gold-at = Oro con
best-possible = Máximo posible
target-was = Meta
daily-streak = Racha diaria
biggest-popped = Mayor grupo
rival-beaten = Superaste a tu amigo
rival-ahead = Tu amigo logró
with-help = Jugado con ayuda

level-heading = AVENTURA
level-of = Nivel { $number } de { $levels }
retry-title = OTRO INTENTO
retry-subtitle = Desde tu análisis
moves-so-far = JUGADAS
biggest-so-far = MAYOR GRUPO
tiles-to-go = FICHAS
goal-clear = Vacía el tablero.
goal-clear-brief = Vaciar
goal-clear-in = Vacía el tablero en { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }.
goal-clear-and-score = Vacía el tablero con { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }.
goal-group = Explota un grupo de { $tiles }.
goal-score = Logra { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }.
lesson-pop = Explota dos o más fichas del mismo color que se toquen.
lesson-tiles-fall = Las fichas caen y forman otros grupos.
lesson-big-groups = Un grupo grande vale mucho más. ¡Júntalo antes!
lesson-order = Ahora el orden importa.
lesson-fall = Explota las del medio y las otras se juntan al caer.
lesson-close = Una columna vacía se cierra.
lesson-never-one = Nunca dejes una sola ficha de un color.
lesson-save-one = No toques un color hasta tenerlo todo junto.
lesson-save-two = Junta dos colores a la vez.
lesson-choose = Busca el color más abundante y déjalo para el final.
lesson-rescue = Quita lo que separa las fichas sueltas de tu color.
lesson-look-ahead = Antes de jugar, mira qué se une, en cada color.
lesson-plan-ending = Con pocos grupos, prueba cada orden de cabeza.
lesson-master = La máquina jugó hasta aquí, a { $moves } jugadas de un grupo enorme.
obstacle-lone-tile = Solo queda una ficha de color { $color }: no se puede vaciar. ¡Vuelve atrás!
obstacle-no-moves = Demasiadas jugadas. ¡Vuelve atrás!
obstacle-too-few = Ningún color tiene ya { $tiles } fichas. ¡Vuelve atrás!
coach-no-star = Desde aquí no se pueden ganar estrellas. Vuelve atrás o reinicia.
coach-hint-stars = Explota el grupo resaltado. Así puedes ganar { $stars ->
        [one] 1 estrella
       *[other] { $stars } estrellas
    }.
coach-hint-goal = Explota el grupo resaltado. Así puedes lograr el objetivo.
coach-better-move = La jugada mejor está resaltada.
coach-well-done = ¡Muy bien!
restart = Reiniciar
try-again = Reintentar
to-map = Mapa
next-level = Siguiente
skip-level = Saltar
level-won = ¡MUY BIEN!
level-perfect = ¡PERFECTO!
goal-reached = ¡LO LOGRASTE!
goal-missed = AÚN NO
goal-was = Objetivo: { $goal }
next-star = Para otra estrella: { $goal }

review = Análisis
review-title = ANÁLISIS
review-waiting = ANALIZANDO TU PARTIDA
move = JUGADA
move-cost = PÉRDIDA
next-mistake = Siguiente error
watch-solver = Ver a la máquina
play-on = Seguir
film = GIF
save-film = Guardar GIF
step-back = Atrás
step-on = Avanzar
replay-title = REPETICIÓN
replay-board = Tablero { $number }/{ $boards }
replay-turn = Turno { $number }/{ $turns }
replay-is-damaged = Las jugadas de esa partida están dañadas.
solver-title = MÁQUINA
points = PUNTOS
speed = Ritmo ×{ $times }
replay-ends-with = { $points ->
        [one] Las jugadas suman 1 punto.
       *[other] Las jugadas suman { $points } puntos.
    }
study = Estudiar
study-board = Estudiar el tablero
try-again-here = Reintentar desde aquí
mistake-short = Error
watch-short = Ver
review-totals = Tus jugadas suman { $score }. Lo mejor que encontré es { $best }.
review-no-moves = Aún no hay jugadas que analizar.
review-from-move = Mis notas empiezan en la jugada { $number }.
with-hints = { $text } Se usaron pistas.
with-penalty = { $text } El reloj restó { $points }.
review-yours = Tuya
review-better = Mejor
review-good-move = Tu jugada
review-after = Tras tu jugada
review-lost-group = Luego: grupo perdido
review-leftovers = Luego: sobrantes
review-board-after = El tablero tras la jugada
review-no-better = Buena jugada. No encontré nada mejor.
review-flawless = ¡Bien jugado! No encontré jugadas mejores.
review-advised = Yo aconsejé esta jugada. Otra búsqueda halló una línea mejor.
best-move = Tu mejor jugada
best-move-was = Jugada { $number }: ¡{ $tiles } de color { $color }!
lessons-follow = { $lessons ->
        [one] Sigue una lección.
       *[other] Siguen { $lessons } lecciones.
    }
no-lessons = No hallé ningún arreglo rápido que importara.
lesson-number = Lección { $number } de { $lessons }
own-score = TU PARTIDA
better-score = MEJOR
lesson-bigger = Quitaste { $own } de color { $color }. Desde la jugada { $number } pueden ser { $better }.
lesson-clear = Desde la jugada { $number }, otro orden despeja el tablero.
lesson-ending = Desde la jugada { $number }, otro final da { $points } más.
lesson-wins = ¡Eso da { $medal }!
lesson-nears = Así faltan { $points } para { $medal }.
watch-again = Ver otra vez
try-lesson = Probar
full-analysis = Detalle

reason-strands = Esto deja una sola ficha de color { $color }: no se puede vaciar el tablero.
reason-unclearable = El tablero se podía vaciar. Tras esto, ya no.
reason-no-clear-found = El tablero se podía vaciar. Tras esto, no encontré cómo hacerlo.
reason-more-leftovers = Tras esto, lo mejor que encontré deja { $to ->
        [one] 1 ficha
       *[other] { $to } fichas
    } en vez de { $from ->
        [0] ninguna
       *[other] { $from }
    }.
reason-costlier-leftovers = Tras esto, en lo mejor que encontré las sobrantes restan { $to } en vez de { $from }.
reason-spends-early = Esto gasta el { $color } muy pronto: el mayor grupo { $color } que encontré baja de { $from } a { $to }.
reason-splits = Esto divide el { $color }: el mayor grupo { $color } que encontré baja de { $from } a { $to }.
reason-other-color = Esto sacrifica un grupo { $color } de { $from }. El mayor que encontré después es uno { $other } de { $to }.
reason-smaller-groups = Esto reduce los grupos de color { $color }: los que encontré dan { $to } en vez de { $from }.

map-meadow = Prado de los Globos
map-meadow-idea = Explota grupos. ¡Mejor si son grandes!
map-falls = Cascada Ámbar
map-falls-idea = Junta fichas haciéndolas caer.
map-canyon = Cañón de Columnas
map-canyon-idea = Vacía una columna y cierra el hueco.
map-snowfield = Cabo Pingüino
map-snowfield-idea = Nunca dejes una sola de un color.
map-cave = Cueva de Cristal
map-cave-idea = Reserva un color para el final.
map-sea = Mar de Dos Lunas
map-sea-idea = Reserva dos colores a la vez.
map-orchard = Huerto de Manzanos
map-orchard-idea = Guarda el color más abundante.
map-downs = Lomas del Pastor
map-downs-idea = Reúne sus fichas sueltas.
map-town = Villa Farol
map-town-idea = Piensa una jugada por delante.
map-summit = Cumbre del Alba
map-summit-idea = Planea el final.
map-previous = Capítulo anterior
map-next = Capítulo siguiente
map-play = Jugar nivel { $level }
map-stars = { $stars }/{ $most }
map-finished = ¡Completaste la Aventura!
map-locked = Gana { $levels ->
        [one] un nivel
       *[other] { $levels } niveles
    } más para abrir el nivel { $level }.
spoken-locked = bloqueado
chapter-done = ¡Capítulo completado!
finale-next = Ya puedes ir por la plata en el Diario.
use-look = Usar fichas: { $look }
look-in-use = En uso: { $look }
tile-looks = Fichas
tile-looks-note = Cada capítulo de la Aventura abre un estilo. Se ven con la paleta normal.
look-locked = Completa { $chapter } en la Aventura para abrir estas fichas.
look-plain = Liso
look-bubbles = Burbujas
look-wood = Madera
look-bricks = Ladrillos
look-ice = Hielo
look-gems = Gemas
look-waves = Olas
look-wicker = Mimbre
look-quilt = Retales
look-lanterns = Faroles
look-stars = Estrellas

calendar-title = DIARIO
calendar-streak = { $days ->
        [0] Inicia una racha
        [one] Racha de 1 día
       *[other] Racha de { $days } días
    }
calendar-month-name = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
calendar-weekday = { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
calendar-month = { $month } { $year }
calendar-date = { $day } de { $month } de { $year }
calendar-date-today = Hoy, { $day } de { $month }
calendar-today = Hoy
earlier-month = Mes anterior
later-month = Mes siguiente
calendar-board = Grande
calendar-mini = Mini
calendar-board-pitch = El mismo para todos
calendar-mini-pitch = Unos dos minutos
calendar-go-on = Continuar
calendar-finished = Terminado
calendar-helped = con ayuda
calendar-result-helped = { $result }, con ayuda
calendar-both-results = { $first }. { $second }
calendar-day-results = { $date }. Grande: { $board }. Mini: { $mini }.
calendar-not-finished = Sin terminar
calendar-share = Enviar
daily-number = { $name } #{ $number }
cleared-badge = DESPEJADO
later-try-result = Otro intento (el del día: { $points })
best-later-try = Mejor intento posterior
compare-you = Tú
compare-friend = Amigo
compare-ahead = ¡Ganas por { $points }!
compare-behind = Tu amigo gana por { $points }.
compare-tie = ¡Empate!
compare-helped = Tu amigo tuvo ayuda.
statistics = Estadísticas
best-streak = Mejor racha
next-boards-in = Nuevos tableros en
hours-and-minutes = { $hours } h { $minutes } min
daily-graph = Tus últimos resultados y su tendencia
trend-too-soon = Con seis resultados verás aquí tu tendencia.
trend-up = ¡Subes! Lo típico en tus últimos { $count }: { $now }; antes, { $before }.
trend-level = Lo típico en tus últimos { $count }: { $now }; antes, { $before }.
statistics-note = Medallas y puntos son los resultados del día sin ayuda.
medal-and-points = { $medal ->
        [gold] Oro, { $points }
        [silver] Plata, { $points }
        [bronze] Bronce, { $points }
       *[none] { $points }
    }

sharing-title = ENVIAR
sharing-daily = Pairfall Diario #{ $number }, { $date }
sharing-mini = Pairfall Mini #{ $number }, { $date }
sharing-level = Pairfall Aventura, nivel { $number }
sharing-puzzle = Pairfall, { $board }
sharing-cleared = { $result }, vaciado
sharing-unaided = Mayor grupo: { $tiles }, sin ayuda
sharing-helped = Mayor grupo: { $tiles }, con ayuda
sharing-without-help = Sin ayuda
sharing-with-help = Con ayuda
sharing-invitation = ¡Juega este tablero!
sharing-picture = Una barra que muestra hasta qué medalla llegaron los puntos
sharing-code = El código de este tablero
sharing-code-note = Al pegarlo en Pairfall, abre el mismo tablero.
sharing-link-note = Tu amigo recibirá un enlace al mismo tablero.
sharing-copy = Copiar
sharing-send = Enviar
sharing-copied = Mensaje copiado. Pégalo en un chat.
sharing-sent = Mensaje compartido.

memory-title = MEMORIA
pairs-left = POR HALLAR
player-fox = Zorro
player-monster = Monstruo
player-dino = Dino
player-lion = León
player-robot = Robot
player-numbered-robot = Robot { $number }
picture-on-color = { $picture } sobre { $color } ({ $number })
card-of-dots = { $dots ->
        [one] 1 punto
       *[other] { $dots } puntos
    }
card-of-photo = foto { $number }
blank-card = en blanco
memory-advice = { $turns ->
        [0] Destapa dos cartas.
        [one] Llevas 1 turno.
       *[other] Llevas { $turns } turnos.
    }
preview-advice = ¡Fíjate bien! Toca una carta para empezar.
preview-look-alikes = Las fotos con el mismo número se parecen. Pulsa una para tacharla.
preview-like = parecida, grupo { $number }
preview-nothing-left-out = No quedó nada fuera.
preview-front = Anverso
preview-back = Reverso
preview-separator = Separador
preview-first-line = Primera línea
preview-encoding = Codificación
first-line-heading = Encabezado
first-line-pair = Una pareja
separator-tab = Tabulador
separator-space = Espacio
whose-turn = Turno de { $player }
one-card-up = { $place }: { $face }. ¿Dónde está su pareja?
cards-missed = No son pareja: { $first }, { $second }
cards-matched = ¡Pareja! { $pairs ->
        [one] Falta 1.
       *[other] Faltan { $pairs }.
    }
goes-again = ¡Pareja! { $player } juega otra vez.
own-deck-gone = Tu mazo ya no está guardado, así que juegas con dibujos.
every-pair-found = ¡No falta ni una pareja!
ladder = Escalera
rung-number = Escalera, peldaño { $number }
next-rung = Seguir
to-home = Inicio
celebration = Quien gana, con su corona
well-done = ¡MUY BIEN!
a-draw = ¡EMPATE!
you-win = ¡GANASTE!
player-wins = ¡Gana { $player }!
details = Detalles
details-title = RESUMEN
preview-unranked = Las partidas con vistazo no cuentan para los récords.
player-analysis = { $player }: { $pairs ->
        [one] 1 pareja
       *[other] { $pairs } parejas
    }, { $misses ->
        [one] 1 fallo evitable
       *[other] { $misses } fallos evitables
    }
stars-explained = Solo cuentan los fallos evitables: hasta { $three } para tres estrellas y hasta { $two } para dos.
turns-taken = Turnos
perfect-turns = Media con memoria perfecta
avoidable-misses = Fallos evitables
flawless-and-lucky = Impecable, y con la suerte de tu lado.
flawless-but-unlucky = Impecable. El resto fue mala suerte.
lucky-despite-slips = La suerte compensó los despistes.
slips-cost-turns = Cada despiste costó un turno y un punto.

## Arcade

arcade = Arcade
arcade-title = ARCADE
arcade-pitch = Ruta, Sprint y Sin fin
games-played = Jugadas: { $played }.
seed-same-for-all = Un número da la misma partida a todos.
run = Ruta
run-title = RUTA
run-pitch = Doce etapas, con amuletos
run-of-the-day = Ruta del día
run-of = Ruta del { $date }
run-number = Ruta n.º { $seed }
run-stage = Etapa { $stage }/{ $stages }
run-stages-won = { $won } de { $stages } etapas
run-goal = META
run-advice = Logra { $points } antes de quedarte sin jugadas. Los grupos grandes dan más.
run-to-go = Faltan { $points }.
run-goal-reached = ¡Meta lograda! El resto suma a tu total.
run-next-goal = La próxima etapa pide hasta { $points }.
run-pick = ELIGE UN AMULETO
run-short = En la última etapa faltaron { $points }.
run-replay-won = Meta: { $goal }. Ganada con { $points }.
run-replay-lost = Meta: { $goal }. Perdida con { $points }.
run-proof = Se podía lograr
run-won = ¡VICTORIA!
new-run = Otra ruta
harder-run = Más difícil
run-level = Dificultad
run-levels-note = Ganar abre la siguiente dificultad, con metas más altas.
charms = Amuletos
charms-title = TUS AMULETOS
charms-note = Primero se suma y luego se multiplica.
charm-times = ×{ $factor }
charm-pair = Cada pareja
charm-three-or-four = Cada grupo de 3 o 4
charm-other-color = Un color distinto del último
charm-same-color = El mismo color otra vez
charm-column = Cada columna vaciada
charm-bigger = Un grupo mayor que el último
charm-late = Grupos de 8 o más, por jugada previa
charm-biggest = Tu mayor grupo de la etapa hasta ahora
charm-few-left = Al final, cada ficha menos de 15
charm-color = El color { $color }
charm-first-moves = Las tres primeras jugadas
charm-second-half = Con 50 fichas o menos
charm-large = Grupos de 18 o más
charm-tall = Grupos de 5 o más de alto
charm-wide = Grupos de 6 o más de ancho
charm-odd = Grupos de tamaño impar
charm-fourth = Cada cuarta jugada
charm-floating = Grupos que no tocan el suelo
help-run = Alcanza la meta de las doce etapas. Un fallo termina la ruta. No hay reloj, deshacer ni pistas.
help-run-charms = Tras cada etapa eliges un amuleto y lo conservas. Cambian los puntos, nunca las jugadas.
help-run-fair = Toda meta se puede lograr con tus amuletos. Si pierdes, puedes ver cómo.
rush = Sprint
rush-title = SPRINT
rush-pitch = Tres minutos de finales por vaciar
rush-board = Tablero { $number }
rush-cleared = VACIADOS
rush-boards = Vaciados: { $boards }
rush-misses = Fallos: { $misses }
rush-advice = Vacía el tablero. ¡Pocas jugadas sirven! La primera inicia el reloj.
rush-missed = Tras esa jugada ya no se puede vaciar.
rush-replay-missed = Tras la última jugada ya no se puede vaciar.
rush-earlier-miss = Ya fallaste este. ¡Vacíalo ahora!
rush-lost-game = Es de una partida tuya, y se puede vaciar.
rush-time-up = ¡Tiempo!
rush-rating = Tu nivel en este dispositivo: { $rating }
rush-rating-change = { $rating } ({ $change })
study-title = FALLOS
study-mistake = Tras el grupo marcado ya no se podía vaciar. Busca una jugada mejor.
help-rush = Vacía cada tablero quitando grupos de un color. Todos se pueden vaciar, y la jugada que lo impide es un fallo.
help-rush-clock = Tienes tres minutos. Un fallo cuesta 10 segundos. Cada tres tableros seguidos suman 5, luego 7 y luego 10.
help-rush-rating = Tu nivel decide dónde empieza un sprint. Es solo de este dispositivo y no te compara con nadie. Los fallos vuelven otros días, igual que los finales de partidas sin vaciar.
endless = Sin fin
endless-title = SIN FIN
endless-pitch = Cada columna vacía trae otra
endless-advice = Vacía una columna y entrará la que espera a la derecha.
endless-columns = Columnas: { $columns }
columns-earned = Columnas nuevas
next-column = La próxima columna, desde arriba
help-endless = Cada columna que vacías trae una llena por la derecha. La partida acaba cuando no quedan grupos. No hay reloj.

picture-cat = gato
picture-fish = pez
picture-butterfly = mariposa
picture-duck = pato
picture-frog = rana
picture-snail = caracol
picture-penguin = pingüino
picture-dog = perro
picture-pig = cerdo
picture-rabbit = conejo
picture-elephant = elefante
picture-owl = búho
picture-bee = abeja
picture-ladybug = mariquita
picture-turtle = tortuga
picture-crab = cangrejo
picture-octopus = pulpo
picture-whale = ballena
picture-giraffe = jirafa
picture-cow = vaca
picture-panda = panda
picture-monkey = mono
picture-snake = serpiente
picture-chicken = gallina

picture-apple = manzana
picture-grapes = uvas
picture-ice-cream = helado
picture-mushroom = hongo
picture-banana = plátano
picture-carrot = zanahoria
picture-strawberry = fresa
picture-watermelon = sandía
picture-cherries = cerezas
picture-pear = pera
picture-pineapple = piña
picture-orange = naranja
picture-pizza = pizza
picture-burger = hamburguesa
picture-cake = pastel
picture-cookie = galleta
picture-donut = rosquilla
picture-cheese = queso
picture-egg = huevo
picture-lollipop = paleta
picture-corn = maíz
picture-broccoli = brócoli
picture-fries = papas fritas
picture-candy = caramelo

picture-car = auto
picture-boat = barco
picture-rocket = cohete
picture-train = tren
picture-airplane = avión
picture-bus = autobús
picture-star = estrella
picture-moon = luna
picture-sun = sol
picture-rainbow = arcoíris
picture-tree = árbol
picture-flower = flor
picture-house = casa
picture-key = llave
picture-umbrella = paraguas
picture-heart = corazón
picture-ghost = fantasma
picture-crown = corona
picture-balloon = globo
picture-ball = pelota
picture-present = regalo
picture-snowman = muñeco de nieve
picture-clock = reloj
picture-scissors = tijeras

own-deck-photos = Tus fotos
own-deck-words = Tus palabras
own-deck-caption = { $name } ({ $pairs })
own-deck-reading = Leyendo las fotos…
own-deck-skipped = { $reason } Se omite.
own-deck-not-saved = No se puede guardar el mazo { $name }: { $cause }. Puedes usarlo hasta que cierres el juego.
own-deck-few-photos = { $name }: un mazo necesita al menos { $least } fotos PNG o JPEG distintas, y { $count ->
        [0] no hay ninguna
       *[other] solo hay { $count }
    }.
own-deck-few-words = { $name }: un mazo necesita al menos { $least } líneas como «perro, dog», y { $count ->
        [0] no hay ninguna
       *[other] solo hay { $count }
    }.
own-deck-few-because = { $few } { $reason }
window-photos-title = Elige una carpeta de fotos
window-words-title = Elige un archivo de palabras en dos columnas
window-no-deck-dialog = Aquí no se puede abrir el selector de archivos. Suelta en la ventana una carpeta de fotos o un archivo de palabras.
browser-no-photo-reader = No se pudo cargar la parte del juego que lee fotos. Recarga e inténtalo de nuevo.

photo-other-format = { $name } no es PNG ni JPEG.
photo-is-folder = { $name } es una subcarpeta.
photo-broken = { $name } está dañado o incompleto.
photo-unreadable = No se puede leer { $name }: { $cause }.
photo-many-bytes = { $name } supera el límite de { $most } MiB.
photo-many-pixels = { $name } mide { $width } × { $height } y supera el límite de { $most } megapíxeles.
photo-repeated = { $name } se ve igual que { $twin }.
photos-no-room = En un mazo caben { $most } fotos, así que { $count ->
        [one] no se leyó el último archivo
       *[other] no se leyeron los últimos { $count } archivos
    } por orden de nombre.

words-not-text = { $name } no es de texto. Guarda las palabras como CSV o texto plano.
words-other-encoding = { $name } no está en UTF-8, y adivinar podría dar letras erróneas. Elige su codificación.
words-split-at-spaces = Las líneas no tienen otro separador, así que se dividieron por el espacio.
words-heading = La línea { $line } se tomó como encabezado.
words-comment = La línea { $line } empieza como un comentario. Para usarla, pon su primera palabra entre comillas.
words-none = La línea { $line } no tiene palabras en las dos columnas.
words-other-script = La línea { $line } usa la escritura { $script }, que las cartas no pueden mostrar.
words-other-format = { $name } es { $format }, no una lista. Exporta las palabras como CSV o texto.
words-one-long-line = { $name } tiene una línea de más de 1 MiB.
words-cut = Desde la línea { $line } no se leyó nada. El límite es de { $most } líneas o 1 MiB.
words-columns-taken = Se tomaron las columnas { $first } y { $second }, y no las demás.
words-numbering = Los números antes de las palabras se tomaron como numeración.
words-no-column = No hay columna { $column } entre estas { $count }.
words-same-column = Las dos columnas deben ser distintas.
words-all-shared = Las parejas que comparten una palabra cuentan como una.
words-too-many-to-send = Esta baraja no cabe en un enlace. Envía su archivo.
words-link-too-long = Ese enlace supera el límite de { $most } caracteres.
words-link-damaged = Las palabras de ese enlace están dañadas o cortadas. Pídelo de nuevo.
photo-similar = { $name } se parece mucho a { $twin }.
word-pair = { $front } - { $back }
words-missed = Estas vuelven primero la próxima vez:
send-deck = Enviar estas palabras
sharing-deck = Palabras para jugar en Pairfall: { $name } ({ $pairs })
preview-pairs = Parejas: { $count }
preview-left-out = Fuera: { $count }
preview-format = Ajustar
words-no-partner = La línea { $line } no tiene segunda columna tras { $word }.
words-many-columns = La línea { $line } tiene { $count } columnas, no { $usual }.
words-no-glyph = La línea { $line } tiene un carácter que falta en la fuente: { $code } ({ $character }).
words-too-long = En la línea { $line }, { $word } no cabe en una carta.
words-repeated = La línea { $line } repite la línea { $first }.

records-title = RÉCORDS
smaller = Tableros menores
larger = Tableros mayores
watch = Ver
no-records = Termina una partida y la verás aquí.
no-ranked-games = Ninguna de tus partidas puntúa todavía.
last-played = La última
latest-games = Otras partidas recientes
record-tiles = { $tiles ->
        [0] Vaciado
        [one] Sobra 1
       *[other] Sobran { $tiles }
    }
record-turns = { $turns ->
        [one] 1 turno
       *[other] { $turns } turnos
    }
record-hints = pistas
record-undo = deshacer
board-totals = Partidas: { $played }. Vaciados: { $cleared }.
puzzle-totals = Partidas: { $played }. Vaciados: { $cleared }. Racha diaria: { $days }. Se ordenan por porcentaje de la meta.
memory-totals = Partidas: { $played }. Clasifican las individuales.

settings-title = AJUSTES
language = Idioma
sound = Sonido
sound-on = Sí
sound-muted = No
volume = Volumen
music = Música
vibration = Vibración
vibration-on = Sí
vibration-off = No
palette = Paleta
palette-default = Normal
palette-high-contrast = Alto contraste
palette-handheld = Retro
motion = Animación
motion-full = Normal
motion-reduced = Reducida
viewing-time = Memoria: ver un fallo
display = Pantalla
in-a-window = Ventana
fullscreen = Completa
scaling = Escala
scaling-fit = Estirar
scaling-whole = Píxeles enteros
scanlines = Efecto TV
scanlines-off = No
scanlines-on = Sí

help-title = CÓMO JUGAR
mute = Silencio
unmute = Sonido
screenshot = Captura
help-groups = Explota dos o más fichas del mismo color que se toquen. Las fichas caen y las columnas vacías se cierran hacia la izquierda. Los grupos grandes valen mucho más:
help-clock = Tienes 5 segundos por jugada. Si se agotan, pierdes 20 puntos y el reloj vuelve a empezar.
help-classic-end = La partida termina cuando no quedan grupos.
help-classic-keys = R reparte un tablero nuevo, L recupera el anterior y P pausa el juego.
help-ending = Vaciar el tablero suma 1000. Una o dos fichas sobrantes de un color no restan; tres restan 1, cinco restan 9 y diez restan 64.
help-ending-bonus = Vaciar el tablero suma 1000. Las fichas sobrantes no restan.
help-ending-plain = Solo los grupos dan puntos, y las fichas sobrantes no restan.
help-coach = La barra muestra tu camino a las medallas: lisa para los puntos ganados, a rayas para los que hay en el tablero. Pista te da una idea y luego una jugada. Al terminar, Análisis te dice qué salió mal.
help-aid = Una pista, un veredicto, un rescate o un análisis son ayuda, y cuentan para ese tablero también en otros intentos. Los resultados con ayuda se marcan y nunca sustituyen a los demás.
help-stars = Un nivel tiene tres objetivos. Cada uno da una estrella si también cumples los anteriores. Atrás y Reiniciar son gratis.
help-level-aid = Las estrellas con ayuda también abren niveles. En los niveles 1 a 3, las pistas son gratis.
help-retry = Esta posición viene de tu análisis y tiene un objetivo. Es práctica: no da récords y las pistas no cuestan nada más.
help-replay = Arrastra la barra para ir a cualquier jugada. Seguir jugando desde ahí cuenta como ayuda.
help-review = El coste de una jugada es cuánto bajó la mejor puntuación que encontré. Pulsa el gráfico para ir a cualquier jugada.
help-lessons = Una lección cambia pocas jugadas y luego sigue como tú. Detalle compara cada jugada con la máquina.
help-puzzle-keys = Las flechas mueven el cursor e Intro explota su grupo. Tab lleva a los botones.
help-tiles-touch = Toca para ver un grupo, desliza para cambiarlo y suelta para explotarlo. Desliza fuera del tablero para cancelar. Haz zoom con dos dedos.
help-cards = Cada carta tiene su pareja. Destapa dos por turno: si son pareja, son tuyas; si no, se vuelven a tapar.
help-memory-points = En solitario, una pareja vale +5 y un fallo, -1.
help-misses = Si fallas, no hace falta esperar a que se tapen. Con un número impar de cartas, hay una en blanco que no tiene pareja.
help-opponents = Con más jugadores, cada pareja da otro turno y gana quien reúna más. Un robot solo conoce las cartas que tú también has visto.
help-ladder = Encontrar todas las parejas da una estrella y abre el siguiente peldaño. Con pocos fallos ganas hasta tres, y solo cuentan los evitables.
help-words = Cada pareja tiene un dorso de cada clase. Una palabra que falles tras ver su pareja vuelve en la próxima partida.
help-memory-keys = Las flechas mueven el cursor e Intro destapa su carta. R reparte una partida nueva.
help-cards-touch = En una mesa grande, toca para acercar y arrastra para moverte. También puedes hacer zoom con dos dedos.

file-is-newer = { $name } es de un Pairfall más reciente, así que se deja como está, sin actualizar.
file-is-unreadable = No se puede leer { $name }: { $cause }. Se deja como está y se volverá a intentar guardar.
file-is-damaged = { $name } está dañado ({ $cause }). Se deja como está.
file-is-set-aside = { $name } estaba dañado ({ $cause }). Se conserva como { $copy }.
file-is-repaired = { $name } estaba dañado ({ $cause }). Se usa su última copia buena, y el dañado se conserva como { $copy }.
cannot-save-in = No se puede guardar en { $place }: { $cause }. Puedes seguir jugando.
files-are-restored = Habían desaparecido archivos de { $place }. Se volvieron a guardar.
file-too-large = { $name } supera el límite de 80 MiB.
this-browser = este navegador
storage-is-full = el almacenamiento está lleno
storage-is-denied = no hay permiso
folder-is-held = otra copia del juego lo está usando
folder-is-a-file = { $name } es un archivo, no una carpeta
folder-is-a-dead-link = { $name } es un enlace roto

backup = Respaldo
save-backup = Crear
restore-backup = Restaurar
move-progress = Llevar el progreso
copy-progress = Copiar
paste-progress = Pegar
progress-copied = Tu progreso está copiado, sin fotos. Pégalo en los Ajustes del destino.
progress-is-damaged = Ese progreso está dañado o cortado. Cópialo de nuevo o usa un respaldo. No se cambió nada.
pasted-text = El texto pegado
as-an-app = Como app
install = Instalar
install-title = GUARDA TU PROGRESO
install-why = Un navegador puede borrar los datos de un sitio para hacer espacio. Instalado, Pairfall está más seguro y se abre con un toque.
install-why-safari = Este navegador puede borrar tus estrellas y tu racha tras una semana sin entrar. El juego instalado las conserva.
install-why-chat-app = Estás jugando dentro de otra app, que puede olvidar tu progreso. Llévalo a tu navegador.
install-from-menu = Abre el menú del navegador y elige Instalar o Añadir a pantalla de inicio.
install-copy = Pulsa Copiar, abajo.
install-on-iphone = Pulsa Compartir en el navegador y luego Añadir a pantalla de inicio.
install-on-mac = En el menú Archivo de Safari, elige Añadir al Dock.
install-leave-app = En el menú de esta app, elige Abrir en el navegador.
install-paste = Abre Pairfall allí y pulsa Pegar. También está en Ajustes.
install-arrived = ¿Ya jugaste en el navegador? Copia allí tu progreso en Ajustes y pégalo aquí.
backup-restored = El respaldo se combinó con lo que ya había.
backup-is-newer = { $name } es de un Pairfall más reciente. No se cambió nada.
backup-is-damaged = { $name } es un respaldo dañado ({ $cause }). No se cambió nada.
bad-link = Ese enlace no abre ningún tablero: { $cause }.
bad-link-date = { $date } no es una fecha como 2026-03-14

browser-no-solver = No se pudo cargar el guía. Puedes seguir jugando sin él.
browser-no-language = No se pudo cargar ese idioma. Revisa la conexión e inténtalo de nuevo.
browser-no-glyphs = No se pudieron cargar las letras de estas palabras. Revisa la conexión.
browser-update-ready = Hay una versión nueva. Se iniciará la próxima vez que abras el juego.

page-loading = Cargando…
page-unsupported = Este navegador no puede ejecutar Pairfall. Necesita WebAssembly, que aquí falta, está desactivado o es demasiado antiguo.
page-not-loaded = No se pudo cargar Pairfall. Revisa la conexión e inténtalo de nuevo.
page-crashed = Pairfall se detuvo por un error. Las partidas guardadas y los récords se conservan.
page-reload = Recargar
page-copy-this = Selecciona este texto y cópialo.
page-paste-here = Pega en este cuadro.
page-hold-picture = Mantén un dedo en la imagen para guardarla, o abre el juego en tu navegador.
page-copy = Copiar
page-open = Abrir
page-close = Cerrar

console-instead-of-window = no hay pantalla gráfica, así que Memoria se juega aquí, en la consola
console-welcome = Memoria, { $rows } por { $columns }. Escribe dos cartas, como { "A1 B2" }, o { "help" }.
console-help =
    Cada número está en dos cartas. Destapa dos por turno: una pareja vale +5
    y queda a la vista; un fallo vale -1 y se vuelve a tapar.
    Las columnas son letras y las filas, números. Todo esto es el mismo turno:
    { "    B3 C4     b3,c4     3B; 4C     B 3, C 4     3 2, 4 3" }  (fila, columna)
    O escribe una carta por línea, para verla antes de elegir la segunda.
    También: { "board" } (mesa), { "help" } (ayuda), { "quit" } (salir).
console-ask-turn = Tu turno
console-player = Jugador { $number }
console-computer = Jugador { $number } (robot)
console-ask-player = { $player }
console-ask-player-after-miss = { $player }, o Intro para taparlas
console-ask-computer = Intro para que juegue { $player }
console-whose-turn = Turno: { $player }
console-pairs = Parejas: { $pairs }
console-wins = Gana { $player }.
console-draw = Empate.
console-final-pairs = Resultado final: { $pairs } (parejas)
console-ask-second-card = Segunda carta
console-ask-after-miss = Siguiente turno, o Intro para taparlas
console-rows-hidden = no se muestran las filas { $first }-{ $last }
console-card = { $card } = { $number }
console-blank-card = { $card } = en blanco
console-turn = { $first }, { $second }: { $verdict }
console-match = pareja
console-no-match = no son pareja
console-score = Puntos: { $points }
console-finished = No falta ni una pareja. Turnos: { $turns } (media con memoria perfecta: { $perfect })
console-avoidable = Fallos evitables: { $misses }
console-stopped = Partida detenida. Turnos: { $turns }. Parejas por hallar: { $pairs }
console-final-score = Puntuación final: { $points }
console-mistake = { $label } { $cause }.
console-error = Error:
console-line-too-long = esa línea es demasiado larga
console-too-many-cards = un turno tiene solo dos cartas
console-not-a-card = { $entry } no es una carta. Escribe dos, como { "B3 C4" }, o { "help" }
console-off-board = esa carta está fuera de la mesa, que va de { "A1" } a { $last }
console-face-up = { $card } ya está destapada
console-same-card = { $card } es la misma carta dos veces
console-one-more-card = { $card } ya está destapada, así que indica solo una carta más

window-gpu-failed = La tarjeta gráfica falló, así que el juego sigue sin ella.
copied = Tablero copiado.
cannot-copy = No se puede copiar: { $cause }
nothing-to-paste = No hay texto que pegar.
reader-remark = En ese texto, { $remark }.
reader-more-remarks = En ese texto { $count ->
        [one] se omitió o se supuso una cosa más
       *[other] se omitieron o se supusieron { $count } cosas más
    }.
moves-need-a-board = Eso son jugadas. Abre primero su tablero como puzle y luego cárgalas en él.
moves-do-not-fit = Esas jugadas no encajan en este tablero: { $cause }
not-a-board = Eso no es un tablero: { $cause }
window-open-title = Abrir un tablero o un respaldo
window-no-dialog = Aquí no se puede abrir el selector de archivos. Suelta un archivo en la ventana o pega un tablero.
cannot-open = { $name }: { $cause }
window-saved = Se guardó { $place }
window-saved-with-moves = Se guardó { $place } con sus jugadas
cannot-save = No se puede guardar: { $cause }

at-line = línea { $line }: { $cause }
too-many-rows = debe haber de 1 a { $most } filas, no { $count }
too-many-columns = debe haber de 1 a { $most } columnas, no { $count }
too-many-colors = debe haber de 1 a { $most } colores, no { $count }
not-clearable = un tablero de 1 × 1 no se puede vaciar, porque cada jugada quita al menos dos fichas
move-off-board = jugada { $number }: la columna { $column }, fila { $row } está fuera del tablero
move-on-nothing = jugada { $number }: no hay ficha en la columna { $column }, fila { $row }
move-on-lone-tile = jugada { $number }: la ficha de la columna { $column }, fila { $row } no toca ninguna de su color
input-too-large = los datos superan el límite de 1 MiB
file-kind-png = una imagen PNG
file-kind-jpeg = una imagen JPEG
file-kind-gif = una imagen GIF
file-kind-pdf = un documento PDF
file-kind-zip = un libro de hojas de cálculo o un archivo zip
file-kind-numpy = una matriz de numpy
file-kind-binary = algún tipo de archivo binario
not-text = esto no es texto, sino { $kind }: guárdalo como texto o CSV
sgbust-cell-count = este tablero binario de sgbust necesita { $needed ->
        [one] 1 casilla
       *[other] { $needed } casillas
    }, no { $found }
sgbust-size = este tablero binario de sgbust no cabe: { $cause }
sgbust-floating = este tablero binario de sgbust tiene una ficha sobre una casilla vacía
sgbust-least-group = su grupo mínimo es de { $least }, pero aquí es de 2
moves-read-as-board = esto parece un archivo de jugadas, pero se leyó como un tablero de dos columnas
moves-not-board-because = esto es un archivo de jugadas, no un tablero (como tablero: { $cause })
moves-not-board = esto es un archivo de jugadas, no un tablero
several-boards = aquí hay { $count } tableros
no-such-board = no existe el tablero { $number }: aquí hay { $count }
first-of-several = este es el primero de { $count } tableros
neither-id-nor-rows = { $text } no es un ID de partida ni filas de fichas
no-file-reader = no se pudo cargar la parte del juego que lee archivos
id-unknown-note = { $text } en el ID no es un sistema de puntuación ni su número de colores
id-text-skipped = se omitió el texto que rodea al ID de partida: { $text }
json-broken = este JSON está mal formado: { $cause }
json-mixed = este JSON mezcla objetos con otros valores
json-keys-skipped = se leyó «{ $key }», pero no { $others }
json-no-board = este JSON no tiene «board»
json-no-moves = este JSON no tiene «moves»
json-codingame = esto es un caso de prueba de CodinGame
no-board = aquí no hay ningún tablero
json-within = en «{ $key }», { $cause }
json-several-games = este JSON tiene las jugadas de { $count } partidas: deja solo una
link-bad-size = el tamaño { $text } no tiene la forma { $example }
link-too-long = supera el límite de 64 KiB
link-no-seed = no tiene semilla
link-unknown-part = { $text } no es un tablero diario, una semilla ni un ID de partida
link-bad-seed = la semilla { $text } no es un número entero
link-unknown-game = no hay ningún juego llamado { $text }
link-no-day = este enlace no indica el día: añádelo, como en #daily=2026-03-14
link-no-board = este enlace no contiene un ID de partida ni la semilla de un tablero
id-only-seed = este ID solo contiene una semilla aleatoria: copia el ID completo desde Game > Specific
id-bad-form = { $text } no tiene la forma 15x10c3s2
id-bad-scoring = el sistema de puntuación debe ser s1 o s2, no s{ $number }
id-bad-color = { $text } no es un color de 0 a { $most }
id-value-count = un ID de { $columns }x{ $rows } necesita { $needed ->
        [one] 1 valor
       *[other] { $needed } valores
    }, no { $found }
id-floating = la ficha de la columna { $column }, fila { $row } flota sobre una casilla vacía
save-bad-record = este registro está incompleto o no tiene la longitud que declara
save-lacks-record = la partida guardada no tiene el registro { $key }
save-other-game = esta es una partida de { $text }, no de Same Game
save-bad-position = la posición { $text } no está entre las guardadas ({ $count })
save-bad-move = la jugada { $number } no es un único grupo completo
decimal-commas = las comas se leyeron como comas decimales
no-moves = aquí no hay ninguna jugada
moves-table-columns = de esta tabla solo se leyeron la columna y la fila
moves-line-skipped = { $text } no es una jugada y se omitió
moves-numbers-skipped = se omitió la numeración de las jugadas
moves-rest-skipped = se omitió lo que sigue a cada jugada, aquí y más abajo: { $text }
moves-stray-number = { $number } no es una jugada ni el número de jugadas que siguen
moves-count = { $number } se tomó como el número de jugadas
not-a-move = { $text } no es una jugada: escribe una columna y una fila, ambas desde 0
counted-row-first = con la fila primero
counted-from-top = con las filas contadas desde arriba
counted-from-one = contando desde 1
counted-as-usual = como columna y fila, desde 0 y desde abajo
both = { $first } y { $second }
either = { $first }, o { $second }
move-outside = la jugada { $number } está fuera del tablero
moves-legal-otherwise = { $cause }. Todas las jugadas son válidas { $ways }
moves-read-otherwise = las jugadas solo son válidas { $way }, y así se leyeron
line-counts-boards = { $text } se tomó como el número de tableros
grid-goes-on = aquí continúa el mismo tablero, pues no hay tantas filas antes del hueco como después
lists-code-skipped = se omitió el código que rodea a las listas: { $text }
lists-too-deep = estas listas tienen demasiados niveles de anidación
lists-stray-bracket = este { $bracket } no cierra nada
lists-stray-text = { $text } aparece entre las filas
lists-uneven = esta lista no está al mismo nivel que la anterior
lists-unclosed = esta lista nunca se cierra
grid-labels-skipped = se omitieron las etiquetas que preceden a las filas
grid-marks-skipped = se omitieron las marcas que preceden a las filas
line-holds-rows = { $text } se leyó como { $count } filas
line-is-comment = { $text } tiene el ancho de una fila, pero se tomó como comentario
grid-spaces-empty = los espacios se leyeron como casillas vacías
grid-too-tall = un tablero tiene como máximo { $most } filas
line-is-no-row = { $text } no es una fila y se omitió
line-labels-columns = { $text } etiqueta las columnas y se omitió
line-is-size = { $text } se tomó como el tamaño
line-is-heading = { $text } se tomó como encabezado
line-skipped = se omitió { $text }
line-may-be-heading = { $text } se leyó como fila, pero podría ser un encabezado
line-may-be-size = { $text } podría ser el tamaño o la fila superior
column-may-be-labels = la primera columna se leyó como fichas, pero podría etiquetar las filas
column-is-labels = la primera columna se tomó como etiquetas
grid-other-size = el tamaño { $text } no coincide con { $rows ->
        [one] la fila
       *[other] las { $rows } filas
    } de { $columns } que hay debajo
not-a-tile = { $text } no es una ficha: usa un dígito, una letra o . para una casilla vacía
tile-is-undecoded = una ficha usa una codificación que no se reconoce con certeza: guarda el archivo como UTF-8
grid-odd-row = esta fila mide { $width } de ancho, pero otras miden { $usual }
grid-many-colors = el tablero tiene más de { $most } colores
symbol-is-empty = { $text } se leyó como casilla vacía
symbol-is-color = { $text } se leyó como un color
symbol-may-be-empty = { $text } se leyó como un color, pero solo aparece encima o a la derecha de las demás fichas
symbol-is-one-tile = { $text } se leyó como una sola ficha
grid-column-closed = se cerró la columna vacía de la posición { $column }
grid-floating = la ficha de la posición { $column } flota sobre una casilla vacía
code-is-newer = el código compartido es de un Pairfall más reciente
code-is-damaged = el código compartido está mal escrito o incompleto
code-bad-size = el código compartido no contiene un tamaño de tablero: { $cause }
code-bad-tiles = el código compartido contiene fichas que no encajan en su tablero
code-bad-score = el código compartido contiene una puntuación imposible en su tablero
code-bad-number = el código compartido contiene un número de más de 64 bits
code-bad-date = el código compartido contiene una fecha que no existe
file-has-no-deck = no contiene ningún mazo
file-is-not-unicode = no es UTF-8
file-is-not-plain = no es un archivo normal de hasta 80 MiB
file-has-impossible-game = ninguna partida puede llegar a ese estado
high-score-many-lines = hay más de una línea
not-a-score = { $text } no es una puntuación
