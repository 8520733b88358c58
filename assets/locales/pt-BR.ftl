### Brazilian Portuguese. Model-written, and not yet checked by a native speaker.

language-name = Português

number = { $value }
none = Nenhum
unknown-yet = …
list = { $first }, { $second }
sentences = { $first } { $second }
named-value = { $name }: { $value }
move-of = { $number }/{ $moves }
minutes-and-seconds = { $minutes }:{ $seconds }
decimal = { $whole },{ $tenths }
short-seconds = { $seconds } s
board-size = { $rows } × { $columns }, { $colors ->
        [1] 1 cor
       *[other] { $colors } cores
    }
table-size = { $rows } × { $columns }, { $pairs ->
        [1] 1 par
       *[other] { $pairs } pares
    }
size-and-scoring = { $size }, { $scoring }
scoring-name = { $scoring ->
        [classic] clássico
        [plain] simples
        [bonus] bônus
       *[standard] padrão
    }
group-worth = { $tiles } blocos { $points }
group-size = { $tiles } blocos
group-builds = { $tiles } blocos: forma { $size }
pop-huge = ENORME!
pop-giant = COLOSSAL!
pop-clear = LIMPO!
all-pairs = COMPLETO!
pairs-in-a-row = { $pairs } SEGUIDOS!
progress-in-points = { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
progress-in-moves = { $moves ->
        [1] 1 jogada
       *[other] { $moves } jogadas
    }
progress-in-pairs = { $pairs ->
        [1] falta 1 par
       *[other] faltam { $pairs } pares
    }
color-red = vermelho
color-blue = azul
color-yellow = amarelo
color-green = verde
color-lilac = lilás
color-orange = laranja
color-cyan = ciano
color-white = branco
color-brown = marrom
color-pink = rosa
color-teal = turquesa
color-violet = roxo

back = Voltar
close = Fechar
home = Início
help = Ajuda
play = Jogar
pause = Pausar
resume = Continuar
play-again = Jogar outra
new-board = Novo jogo
new-game = Novo jogo
last-game = Último jogo
new-board-short = Novo
last-game-short = Anterior
zoom = Ampliar
zoom-out = Reduzir
less = Menos
more = Mais
previous-page = Página anterior
next-page = Próxima página
heading-with-page = { $heading } { $page }/{ $pages }
paste-board = Colar tabuleiro
open-file = Abrir arquivo
sound-is-on = Som ligado.
sound-is-off = Som desligado.

key-space = Espaço
key-ctrl = Ctrl+{ $key }
key-escape = Esc
key-enter = Enter
key-tab = Tab
key-backspace = Bksp
key-home = Home
key-end = End

logo = Pairfall
card-picture = Uma imagem do jogo
board = Tabuleiro
table = Mesa de cartas
this-turn = As cartas desta rodada
tiles-by-color = Blocos restantes por cor
countdown = Tempo para esta jogada
medal = Medalha
stars = Estrelas ganhas
goal-star = A estrela deste objetivo
medal-bar = O caminho até as medalhas
review-board = O tabuleiro antes da jogada
review-graph = Melhor pontuação ao alcance, por jogada
review-progress = Progresso da análise
scrubber = Posição no jogo
palette-sample = As doze cores
sample-group = Um grupo de blocos

spoken-keys = As setas movem, Enter joga e Tab vai para os botões.
spoken-group = { $color }, grupo de { $tiles }, { $points }
spoken-popped = Estourou um grupo { $color } de { $tiles }, valendo { $points }. { $left }.
spoken-lone-tile = { $color }, sozinho
spoken-empty = vazio
spoken-place = coluna { $column }, linha { $row }
spoken-suggested = sugerido
spoken-marked = marcado
spoken-refused = Não dá para estourar um bloco sozinho.
spoken-goal-met = Estrela ganha: { $goal }
spoken-goal-open = Para ganhar uma estrela: { $goal }
spoken-face-down = virada para baixo
spoken-face-down-back = virada, verso
spoken-face-down-front = virada, frente
spoken-found = encontrada
spoken-pairs = { $pairs ->
        [1] 1 par
       *[other] { $pairs } pares
    }
spoken-wins = { $wins ->
        [1] 1 vitória
       *[other] { $wins } vitórias
    } até agora

classic = Clássico
puzzle = Desafio
memory = Memória
journey = Jornada
daily = Diário
start-here = Primeira vez? Aprenda num minuto
journey-pitch = Aprenda em cem fases
journey-stars = { $stars } de { $all } estrelas
classic-pitch = Estoure blocos contra o tempo
puzzle-pitch = Sem pressa, com um treinador
memory-pitch = Vire cartas e ache os pares
daily-waiting = { $days ->
        [0] O mesmo desafio para todos
        [1] Mantenha a sequência de 1 dia
       *[other] Mantenha a sequência de { $days } dias
    }
daily-done = { $days ->
        [one] Feito. Volte amanhã!
       *[other] Feito: { $days } dias seguidos
    }
daily-mini-left = Grande feito. Falta o Mini!
daily-board-left = Mini feito. Falta o Grande!
in-progress = Em andamento: { $progress }
continue = Continuar { $game }: { $progress }
set-up = Opções
records = Placar
settings = Ajustes
quit = Sair
import-note = Um arquivo de tabuleiro, ou um ID ou jogo salvo do Same Game de Simon Tatham. Você também pode soltar um arquivo aqui.

size-small = Menor
size-normal = Normal
size-large = Grande
size-huge = Enorme
size-giant = Gigante
size-contest = Mestre
rows = Linhas
columns = Colunas
colors = Cores
boards = Tipo
boards-clearable = Com solução
boards-random = Aleatório
deal = Tabuleiro nº
seed = Nº do tabuleiro
seed-any = Qualquer um
seed-explained = O mesmo número gera o mesmo tabuleiro com estas opções: { $options }.
players = Jogadores
seat-person = Pessoa
seat-gentle = Robô bonzinho
seat-easy = Robô fácil
seat-normal = Robô normal
seat-perfect = Robô perfeito
seats-advice = Escolha um jogador para trocar por um robô.
deck = Baralho
deck-fills = Este baralho tem { $pairs } pares, então a mesa fica com { $table }.
cards-begin = No começo
begin-covered = Ocultas
begin-shown = Espiar antes
found-pairs = Pares achados
pairs-stay = Ficam
pairs-leave = Saem
decks-title = BARALHOS
deck-pictures = Todas as figuras
deck-animals = Animais
deck-food = Comida
deck-things = Objetos
deck-numbers = Números
deck-letters = Letras
deck-dots = Pontos
deck-sums = Contas
deck-arithmetic = + - × ÷
deck-names = Nomes…
deck-names-in = Nomes: { $language }
deck-names-advice = Junte cada figura ao seu nome neste idioma.
deck-suits-words = A mesa se adapta às palavras. Pares: até { $pairs }.
deck-paste = Colar palavras
own-deck-advice = Traga uma lista com duas palavras por linha, ou suas fotos.
preview-strike = Toque em um par para riscá-lo.
deck-photos = Fotos…
deck-words = Palavras…
unfinished-games = Jogos em andamento
player-total = { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
daily-of = Diário { $date }
mini-of = Mini { $date }
level-number = Fase { $number }
retry-name = Nova tentativa
keypad-range = De { $low } a { $high }
cancel = Cancelar
erase = Apagar
done = Pronto
delete = Apagar
keep = Manter
delete-title = APAGAR?
delete-game-warning = As jogadas se perdem para sempre.
delete-deck-warning = Para recuperá-lo, você vai precisar dos arquivos ou de um backup.
delete-used-deck-warning = Um jogo em andamento usa este baralho e continuaria com figuras.

classic-title = CLÁSSICO
score = PONTOS
high-score = RECORDE
new-record = NOVO RECORDE
time-left = TEMPO
tiles-left = BLOCOS
classic-advice = Jogue em até { $seconds } segundos ou perca { $points } pontos.
time-ran-out = A cada { $seconds } segundos sem jogar, você perde { $points } pontos.
best-at-this-size = Seu melhor neste tamanho: { $points }
high-score-beaten = NOVO RECORDE!
paused = PAUSA
clock-is-stopped = O relógio está parado.
board-cleared = TABULEIRO LIMPO!
game-over = FIM DE JOGO
ended-with-high-score = ★ Novo recorde ★
ended-below-high-score = ★ Novo recorde: { $points } ★
ended-best-at-size = ★ Seu melhor neste tamanho ★
ended-cleared = Não sobrou nada.
ended-stuck = Não há mais jogadas.
moves-made = Jogadas
tiles-left-over = Sobras
time-taken = Tempo

puzzle-title = DESAFIO
daily-title = DIÁRIO
mini-title = MINI
rival = A SUPERAR
hint-move = Jogada?
to-calendar = Dias
seed-is = Nº { $seed }
random-seed-is = Aleatório { $seed }
imported-board = Importado
score-by = PONTOS ({ $scoring })
target = META
optimal = MÁXIMO
undo = Desfaz
hint = Dica
coach = Treinador
verdict = Limpa?
rewind = Recuar
more-actions = Mais
menu-title = MAIS
menu-redo = Refazer jogada
menu-last-game = Abrir o último jogo
start-over = Reiniciar
share = Enviar a um amigo
watch-game = Ver replay
share-result = Enviar
files = Copiar, abrir ou salvar
files-title = COPIAR, ABRIR OU SALVAR
copy-board = Copiar tabuleiro
export-game = Salvar este jogo
files-note = O tabuleiro copiado também abre no Same Game de Simon Tatham.
coach-opening = Guarde uma cor para um grupo enorme e limpe o tabuleiro.
coach-board-had-help = Você teve ajuda aqui, então toda tentativa conta com ajuda.
coach-later-try = Outra tentativa. O resultado do dia continua o primeiro.
coach-later-helped-try = Outra tentativa, com ajuda. O resultado do dia continua o primeiro.
coach-standing = Há { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    } no tabuleiro.
coach-pairs-build = Jogadas pequenas formam grupos grandes.
coach-rival = Seu amigo fez { $points }. Consegue superar?
coach-helped-rival = Seu amigo fez { $points }, com ajuda. Consegue superar?
plan-save = Guarde o { $color }: os blocos marcados podem formar um grupo de { $tiles }.
plan-save-two = Guarde o { $color } e o { $other }: os blocos marcados podem formar grupos de { $tiles } e { $more }.
plan-save-marked = Comece pelo { $color }, mas guarde os blocos marcados para um grupo de { $tiles }.
plan-cash-in = Hora de estourar: o grupo { $color } de { $tiles } está pronto.
plan-start-with = Comece pelo { $color }.
coach-thinking = Pensando…
coach-hint = Estoure o grupo destacado. Assim dá para chegar a { $points }.
coach-yes = Sim, ainda dá para limpar.
coach-no = Não, é impossível limpar.
coach-unknown = Ainda não sei. Pergunte de novo para eu procurar mais.
coach-no-move = Este tabuleiro não tem jogadas.
coach-game-over = A análise mostra onde você perdeu pontos.
coach-rewinding = Procurando a última posição que dá para limpar…
rewind-not-needed = Ainda dá para limpar, então você fica aqui.
rewound-proven = { $moves ->
        [1] Uma jogada atrás
       *[other] { $moves } jogadas atrás
    }: a última posição que é possível limpar.
rewound = { $moves ->
        [1] Uma jogada atrás
       *[other] { $moves } jogadas atrás
    }: a última posição que eu consegui limpar.
rewind-impossible = É impossível limpar, mesmo desde o início.
rewind-failed = Não achei posição que dê para limpar.
solver-beaten = VOCÊ VENCEU A MÁQUINA!
no-moves-left = SEM JOGADAS
near-clear = { $tiles ->
        [one] Só sobrou um bloco!
       *[other] Só sobraram { $tiles } blocos!
    }
praise-group = Um grupo de { $tiles }!
praise-popped = { $tiles } blocos tirados!
praise-bronze = MEDALHA DE BRONZE!
praise-silver = MEDALHA DE PRATA!
praise-gold = MEDALHA DE OURO!
redo-ending = Outro final
group-points = Grupos
clearing-bonus = Bônus por limpar
tiles-remaining = { $tiles ->
        [1] Resta 1 bloco
       *[other] Restam { $tiles } blocos
    }
total = Total
bronze = BRONZE
silver = PRATA
gold = OURO
champion = CAMPEÃO
bronze-at = Bronze com
silver-at = Prata com
gold-at = Ouro com
best-possible = Máximo possível
target-was = Meta
daily-streak = Dias seguidos
biggest-popped = Maior grupo
rival-beaten = Você superou seu amigo
rival-ahead = Seu amigo fez
with-help = Jogou com ajuda

level-heading = JORNADA
level-of = Fase { $number } de { $levels }
retry-title = DE NOVO
retry-subtitle = Da sua análise
moves-so-far = JOGADAS
biggest-so-far = MAIOR GRUPO
tiles-to-go = FALTAM
goal-clear = Limpe o tabuleiro.
goal-clear-brief = Limpar
goal-clear-in = Limpe o tabuleiro em { $moves } jogadas.
goal-clear-and-score = Limpe o tabuleiro com { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }.
goal-group = Estoure um grupo de { $tiles }.
goal-score = Faça { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }.
lesson-pop = Estoure dois ou mais blocos vizinhos da mesma cor.
lesson-tiles-fall = Os blocos caem e formam novos grupos.
lesson-big-groups = Grupos grandes valem bem mais. Junte antes!
lesson-order = Agora a ordem importa.
lesson-fall = Estoure o que está no meio, e os blocos se juntam.
lesson-close = Uma coluna vazia se fecha.
lesson-never-one = Nunca deixe só um bloco de uma cor.
lesson-save-one = Guarde uma cor até ela ficar toda junta.
lesson-save-two = Junte duas cores de uma vez.
lesson-choose = Ache a cor mais comum e deixe-a por último.
lesson-rescue = Tire o que separa os desgarrados da sua cor.
lesson-look-ahead = Antes de jogar, veja o que se junta, em cada cor.
lesson-plan-ending = Com poucos grupos, teste cada ordem de cabeça.
lesson-master = A máquina jogou até aqui, a { $moves } jogadas de um grupo enorme.
obstacle-lone-tile = Só resta um bloco { $color }: é impossível limpar o tabuleiro. Desfaça!
obstacle-no-moves = Foram jogadas demais. Desfaça!
obstacle-too-few = Nenhuma cor tem { $tiles } blocos. Desfaça!
coach-no-star = Daqui é impossível ganhar estrelas. Desfaça ou reinicie.
coach-hint-stars = Estoure o grupo destacado. Assim dá para ganhar { $stars ->
        [1] 1 estrela
       *[other] { $stars } estrelas
    }.
coach-hint-goal = Estoure o grupo destacado. Assim dá para chegar ao objetivo.
coach-better-move = A jogada melhor está destacada.
coach-well-done = Muito bem!
restart = Reiniciar
try-again = Repetir
to-map = Mapa
next-level = Próxima fase
skip-level = Pular
level-won = MUITO BEM!
level-perfect = PERFEITO!
goal-reached = CONSEGUIU!
goal-missed = AINDA NÃO
goal-was = Objetivo: { $goal }
next-star = Para mais uma estrela: { $goal }

review = Análise
review-title = ANÁLISE
review-waiting = ANALISANDO SEU JOGO
move = JOGADA
move-cost = CUSTO
next-mistake = Próximo erro
watch-solver = Ver a máquina
play-on = Continuar
film = GIF
save-film = Salvar GIF
step-back = Voltar
step-on = Seguir
replay-title = REPLAY
replay-board = Tabuleiro { $number }/{ $boards }
replay-turn = Rodada { $number }/{ $turns }
replay-is-damaged = As jogadas dessa partida estão danificadas.
solver-title = MÁQUINA
points = PONTOS
speed = Ritmo ×{ $times }
replay-ends-with = As jogadas somam { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }.
study = Estudar
study-board = Estudar tabuleiro
try-again-here = Tentar de novo daqui
mistake-short = Erro
watch-short = Ver
review-totals = Suas jogadas rendem { $score }. O melhor que achei foi { $best }.
review-no-moves = Ainda não há jogadas para analisar.
review-from-move = Minha análise começa na jogada { $number }.
with-hints = { $text } Você usou dicas.
with-penalty = { $text } O relógio tirou { $points }.
review-yours = A sua
review-better = Melhor
review-good-move = Sua jogada
review-after = Após sua jogada
review-lost-group = Depois: grupo perdido
review-leftovers = Depois: sobras
review-board-after = O tabuleiro após a jogada
review-no-better = Boa jogada. Não achei nada melhor.
review-flawless = Mandou bem! Não achei jogada melhor.
review-advised = Eu sugeri esta jogada. Outra busca achou uma linha melhor.
best-move = Sua melhor jogada
best-move-was = Jogada { $number }: { $tiles } de cor { $color }!
lessons-follow = { $lessons ->
        [one] A seguir, uma lição.
       *[other] A seguir, { $lessons } lições.
    }
no-lessons = Não achei ajuste rápido que importasse.
lesson-number = Lição { $number } de { $lessons }
own-score = SEU JOGO
better-score = MELHOR
lesson-bigger = Você tirou { $own } de cor { $color }. Da jogada { $number }, podem ser { $better }.
lesson-clear = Da jogada { $number }, outra ordem limpa o tabuleiro.
lesson-ending = Da jogada { $number }, outro final rende mais { $points }.
lesson-wins = Isso vale { $medal }!
lesson-nears = Aí faltam { $points } para { $medal }.
watch-again = Ver de novo
try-lesson = Tentar
full-analysis = Detalhes

reason-strands = Isso deixa só um bloco { $color }: é impossível limpar o tabuleiro.
reason-unclearable = Dava para limpar o tabuleiro. Depois disso, é impossível.
reason-no-clear-found = Dava para limpar o tabuleiro. Depois disso, não achei como.
reason-more-leftovers = Depois disso, o melhor caminho que achei deixa { $to ->
        [1] 1 bloco
       *[other] { $to } blocos
    } em vez de { $from ->
        [0] nenhum
       *[other] { $from }
    }.
reason-costlier-leftovers = Depois disso, as sobras do melhor caminho que achei custam { $to } em vez de { $from }.
reason-spends-early = Isso gasta o { $color } cedo demais: o maior grupo { $color } que achei cai de { $from } para { $to }.
reason-splits = Isso divide o { $color }: o maior grupo { $color } que achei cai de { $from } para { $to }.
reason-other-color = Isso abre mão de um grupo { $color } de { $from }. O maior que achei depois é um { $other } de { $to }.
reason-smaller-groups = Isso diminui os grupos de { $color }: os que achei rendem { $to } em vez de { $from }.

map-meadow = Campo dos Balões
map-meadow-idea = Estoure grupos. Maior é melhor.
map-falls = Cascata Âmbar
map-falls-idea = Junte os blocos na queda.
map-canyon = Cânion das Colunas
map-canyon-idea = Esvazie uma coluna para fechar o vão.
map-snowfield = Ponta do Pinguim
map-snowfield-idea = Nunca deixe só um de uma cor.
map-cave = Gruta de Cristal
map-cave-idea = Guarde uma cor para o final.
map-sea = Mar das Duas Luas
map-sea-idea = Guarde duas cores de uma vez.
map-orchard = Pomar das Maçãs
map-orchard-idea = Guarde a cor mais comum.
map-downs = Colinas do Pastor
map-downs-idea = Junte os blocos desgarrados.
map-town = Vila das Lanternas
map-town-idea = Pense uma jogada à frente.
map-summit = Pico da Aurora
map-summit-idea = Planeje o final.
map-previous = Capítulo anterior
map-next = Próximo capítulo
map-play = Jogar fase { $level }
map-stars = { $stars }/{ $most }
map-finished = Você concluiu a Jornada!
map-locked = Vença mais { $levels ->
        [one] uma fase
       *[other] { $levels } fases
    } para abrir a fase { $level }.
spoken-locked = bloqueada
chapter-done = Capítulo concluído!
finale-next = Agora busque a prata no Diário.
use-look = Usar blocos: { $look }
look-in-use = Em uso: { $look }
tile-looks = Blocos
tile-looks-note = Cada capítulo da Jornada abre um estilo. Aparecem na paleta padrão.
look-locked = Conclua { $chapter } na Jornada para abrir estes blocos.
look-plain = Liso
look-bubbles = Bolhas
look-wood = Madeira
look-bricks = Tijolos
look-ice = Gelo
look-gems = Joias
look-waves = Ondas
look-wicker = Vime
look-quilt = Retalhos
look-lanterns = Lanternas
look-stars = Estrelas

calendar-title = DIÁRIO
calendar-streak = { $days ->
        [0] Comece hoje
        [1] Sequência: 1 dia
       *[other] { $days } dias seguidos
    }
calendar-month-name = { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
calendar-weekday = { $weekday ->
        [1] Seg
        [2] Ter
        [3] Qua
        [4] Qui
        [5] Sex
        [6] Sáb
       *[7] Dom
    }
calendar-month = { $month } de { $year }
calendar-date = { $day } de { $month } de { $year }
calendar-date-today = Hoje, { $day } de { $month }
calendar-today = Hoje
earlier-month = Mês anterior
later-month = Próximo mês
calendar-board = Grande
calendar-mini = Mini
calendar-board-pitch = O mesmo para todos
calendar-mini-pitch = Uns dois minutos
calendar-go-on = Continuar
calendar-finished = Concluído
calendar-helped = com ajuda
calendar-result-helped = { $result }, com ajuda
calendar-both-results = { $first }. { $second }
calendar-day-results = { $date }. Grande: { $board }. Mini: { $mini }.
calendar-not-finished = Não concluído
calendar-share = Enviar
daily-number = { $name } #{ $number }
cleared-badge = LIMPO
later-try-result = Outra tentativa (a do dia: { $points })
best-later-try = Melhor nova tentativa
compare-you = Você
compare-friend = Amigo
compare-ahead = Você está { $points } à frente!
compare-behind = Seu amigo está { $points } à frente.
compare-tie = Empate!
compare-helped = Seu amigo teve ajuda.
statistics = Estatísticas
best-streak = Melhor sequência
next-boards-in = Novos tabuleiros em
hours-and-minutes = { $hours } h { $minutes } min
daily-graph = Seus últimos resultados e a tendência
trend-too-soon = Com seis resultados, sua tendência aparece aqui.
trend-up = Subindo! O típico nos últimos { $count }: { $now }; antes, { $before }.
trend-level = O típico nos últimos { $count }: { $now }; antes, { $before }.
statistics-note = Medalhas e pontos são os resultados do dia sem ajuda.
medal-and-points = { $medal ->
        [gold] Ouro, { $points }
        [silver] Prata, { $points }
        [bronze] Bronze, { $points }
       *[none] { $points }
    }

sharing-title = ENVIAR
sharing-daily = Pairfall Diário #{ $number }, { $date }
sharing-mini = Pairfall Mini #{ $number }, { $date }
sharing-level = Jornada Pairfall, fase { $number }
sharing-puzzle = Pairfall, { $board }
sharing-cleared = { $result }, limpei tudo
sharing-unaided = Maior grupo: { $tiles }, sem ajuda
sharing-helped = Maior grupo: { $tiles }, com ajuda
sharing-without-help = Sem ajuda
sharing-with-help = Com ajuda
sharing-invitation = Tente você também!
sharing-picture = Uma barra que mostra até qual medalha os pontos chegaram
sharing-code = O código deste tabuleiro
sharing-code-note = Colado no Pairfall, ele abre o mesmo tabuleiro.
sharing-link-note = Seu amigo recebe um link para o mesmo tabuleiro.
sharing-copy = Copiar
sharing-send = Enviar
sharing-copied = Mensagem copiada. Cole em uma conversa.
sharing-sent = Mensagem encaminhada.

memory-title = MEMÓRIA
pairs-left = FALTAM
player-fox = Raposa
player-monster = Monstro
player-dino = Dino
player-lion = Leão
player-robot = Robô
player-numbered-robot = Robô { $number }
picture-on-color = { $picture }, fundo { $color } ({ $number })
card-of-dots = { $dots ->
        [1] 1 ponto
       *[other] { $dots } pontos
    }
card-of-photo = foto { $number }
blank-card = vazia
memory-advice = { $turns ->
        [0] Vire duas cartas.
        [1] 1 rodada até agora.
       *[other] { $turns } rodadas até agora.
    }
preview-advice = Olhe bem! Escolha uma carta para começar.
preview-look-alikes = Fotos com o mesmo número são parecidas. Toque em uma para riscá-la.
preview-like = parecida, grupo { $number }
preview-nothing-left-out = Nada ficou de fora.
preview-front = Frente
preview-back = Verso
preview-separator = Separador
preview-first-line = Primeira linha
preview-encoding = Codificação
first-line-heading = Cabeçalho
first-line-pair = Um par
separator-tab = Tabulação
separator-space = Espaço
whose-turn = Vez de { $player }
one-card-up = { $place }: { $face }. Onde está o par?
cards-missed = Não é par: { $first } e { $second }
cards-matched = Um par! { $pairs ->
        [1] Falta 1.
       *[other] Faltam { $pairs }.
    }
goes-again = Um par! { $player } joga de novo.
own-deck-gone = Seu baralho não está mais salvo, então vamos de figuras.
every-pair-found = Todos os pares achados!
ladder = Escada
rung-number = Escada, degrau { $number }
next-rung = Seguir
to-home = Início
celebration = Quem venceu, de coroa
well-done = MUITO BEM!
a-draw = EMPATE!
you-win = VITÓRIA!
player-wins = { $player } venceu!
details = Detalhes
details-title = COMO FOI
preview-unranked = Jogos com espiada não entram no placar.
player-analysis = { $player }: { $pairs ->
        [1] 1 par
       *[other] { $pairs } pares
    }, { $misses ->
        [1] 1 erro evitável
       *[other] { $misses } erros evitáveis
    }
stars-explained = Só contam os erros que dava para evitar: até { $three } para três estrelas e até { $two } para duas.
turns-taken = Rodadas
perfect-turns = Média da memória perfeita
avoidable-misses = Erros que dava para evitar
flawless-and-lucky = Impecável, e a sorte ajudou.
flawless-but-unlucky = Impecável. O resto foi azar.
lucky-despite-slips = A sorte compensou os deslizes.
slips-cost-turns = Cada deslize custou uma rodada e um ponto.

## Arcade

arcade = Arcade
arcade-title = ARCADE
arcade-pitch = Corrida, Pique e Sem fim
games-played = Jogadas: { $played }.
seed-same-for-all = Um número dá o mesmo jogo a todos.
run = Corrida
run-title = CORRIDA
run-pitch = Doze etapas, com amuletos
run-of-the-day = Corrida do dia
run-of = Corrida de { $date }
run-number = Corrida n.º { $seed }
run-stage = Etapa { $stage }/{ $stages }
run-stages-won = { $won } de { $stages } etapas
run-goal = META
run-advice = Faça { $points } antes de acabarem as jogadas. Grupos grandes valem mais.
run-to-go = Faltam { $points }.
run-goal-reached = Meta alcançada! O resto soma ao total.
run-next-goal = A próxima etapa pede até { $points }.
run-pick = ESCOLHA UM AMULETO
run-short = Na última etapa faltaram { $points }.
run-replay-won = Meta: { $goal }. Vencida com { $points }.
run-replay-lost = Meta: { $goal }. Perdida com { $points }.
run-proof = Dava para fazer
run-won = VITÓRIA!
new-run = Outra corrida
harder-run = Mais difícil
run-level = Dificuldade
run-levels-note = Vencer abre a próxima dificuldade, com metas mais altas.
charms = Amuletos
charms-title = SEUS AMULETOS
charms-note = Primeiro se soma, depois se multiplica.
charm-times = ×{ $factor }
charm-pair = Cada par
charm-three-or-four = Cada grupo de 3 ou 4
charm-other-color = Uma cor diferente da última
charm-same-color = A mesma cor de novo
charm-column = Cada coluna esvaziada
charm-bigger = Um grupo maior que o último
charm-late = Grupos de 8 ou mais, por jogada anterior
charm-biggest = Seu maior grupo da etapa até agora
charm-few-left = No fim, cada bloco a menos que 15
charm-color = A cor { $color }
charm-first-moves = As três primeiras jogadas
charm-second-half = Com 50 blocos ou menos
charm-large = Grupos de 18 ou mais
charm-tall = Grupos com 5 ou mais de altura
charm-wide = Grupos com 6 ou mais de largura
charm-odd = Grupos de tamanho ímpar
charm-fourth = A cada quarta jogada
charm-floating = Grupos que não tocam o chão
help-run = Alcance a meta das doze etapas. Um erro encerra a corrida. Não há relógio, desfazer nem dicas.
help-run-charms = Após cada etapa você escolhe um amuleto e fica com ele. Eles mudam os pontos, nunca as jogadas.
help-run-fair = Toda meta pode ser alcançada com seus amuletos. Se perder, você pode ver como.
rush = Pique
rush-title = PIQUE
rush-pitch = Três minutos de finais para limpar
rush-board = Tabuleiro { $number }
rush-cleared = LIMPOS
rush-boards = Limpos: { $boards }
rush-misses = Erros: { $misses }
rush-advice = Limpe tudo. Poucas jogadas servem! A primeira liga o relógio.
rush-missed = Depois dessa jogada, não dá para limpar.
rush-replay-missed = Depois da última jogada, não dá para limpar.
rush-earlier-miss = Você já errou este. Limpe agora!
rush-lost-game = É de um jogo seu, e dá para limpar.
rush-time-up = Acabou o tempo!
rush-rating = Sua nota neste aparelho: { $rating }
rush-rating-change = { $rating } ({ $change })
study-title = ERROS
study-mistake = Depois do grupo marcado não dava para limpar. Ache uma jogada melhor.
help-rush = Limpe cada tabuleiro tirando grupos de uma cor. Todos podem ser limpos, e a jogada que impede isso é um erro.
help-rush-clock = Você tem três minutos. Um erro custa 10 segundos. Cada três seguidos dão 5, depois 7, depois 10.
help-rush-rating = Sua nota define onde o pique começa. Ela é só deste aparelho e não compara você com ninguém. Os erros voltam em outros dias, assim como os finais de jogos não limpos.
endless = Sem fim
endless-title = SEM FIM
endless-pitch = Cada coluna vazia traz outra
endless-advice = Esvazie uma coluna, e a que espera à direita entra.
endless-columns = Colunas: { $columns }
columns-earned = Colunas novas
next-column = A próxima coluna, de cima
help-endless = Cada coluna esvaziada traz uma cheia pela direita. O jogo acaba quando não há mais grupos. Não há relógio.

picture-cat = gato
picture-fish = peixe
picture-butterfly = borboleta
picture-duck = pato
picture-frog = sapo
picture-snail = caracol
picture-penguin = pinguim
picture-dog = cachorro
picture-pig = porco
picture-rabbit = coelho
picture-elephant = elefante
picture-owl = coruja
picture-bee = abelha
picture-ladybug = joaninha
picture-turtle = tartaruga
picture-crab = caranguejo
picture-octopus = polvo
picture-whale = baleia
picture-giraffe = girafa
picture-cow = vaca
picture-panda = panda
picture-monkey = macaco
picture-snake = cobra
picture-chicken = galinha

picture-apple = maçã
picture-grapes = uvas
picture-ice-cream = sorvete
picture-mushroom = cogumelo
picture-banana = banana
picture-carrot = cenoura
picture-strawberry = morango
picture-watermelon = melancia
picture-cherries = cerejas
picture-pear = pera
picture-pineapple = abacaxi
picture-orange = laranja
picture-pizza = pizza
picture-burger = hambúrguer
picture-cake = bolo
picture-cookie = biscoito
picture-donut = rosquinha
picture-cheese = queijo
picture-egg = ovo
picture-lollipop = pirulito
picture-corn = milho
picture-broccoli = brócolis
picture-fries = batata frita
picture-candy = bala

picture-car = carro
picture-boat = barco
picture-rocket = foguete
picture-train = trem
picture-airplane = avião
picture-bus = ônibus
picture-star = estrela
picture-moon = lua
picture-sun = sol
picture-rainbow = arco-íris
picture-tree = árvore
picture-flower = flor
picture-house = casa
picture-key = chave
picture-umbrella = guarda-chuva
picture-heart = coração
picture-ghost = fantasma
picture-crown = coroa
picture-balloon = balão
picture-ball = bola
picture-present = presente
picture-snowman = boneco de neve
picture-clock = relógio
picture-scissors = tesoura

own-deck-photos = Suas fotos
own-deck-words = Suas palavras
own-deck-caption = { $name } ({ $pairs })
own-deck-reading = Lendo as fotos…
own-deck-skipped = { $reason } Ficou de fora.
own-deck-not-saved = Não foi possível salvar o baralho { $name }: { $cause }. Você pode usá-lo até fechar o jogo.
own-deck-few-photos = { $name }: um baralho precisa de pelo menos { $least } fotos PNG ou JPEG diferentes, e { $count ->
        [0] não há nenhuma
       *[other] só há { $count }
    }.
own-deck-few-words = { $name }: um baralho precisa de pelo menos { $least } linhas como “gato, cat”, e { $count ->
        [0] não há nenhuma
       *[other] só há { $count }
    }.
own-deck-few-because = { $few } { $reason }
window-photos-title = Escolha uma pasta de fotos
window-words-title = Escolha um arquivo de palavras em duas colunas
window-no-deck-dialog = Não é possível abrir o seletor de arquivos aqui. Solte na janela uma pasta de fotos ou um arquivo de palavras.
browser-no-photo-reader = Não foi possível carregar a parte do jogo que lê fotos. Recarregue e tente de novo.

photo-other-format = { $name } não é PNG nem JPEG.
photo-is-folder = { $name } é uma pasta dentro da pasta.
photo-broken = { $name } está danificado ou incompleto.
photo-unreadable = Não foi possível ler { $name }: { $cause }.
photo-many-bytes = { $name } passa do limite de { $most } MiB.
photo-many-pixels = { $name } tem { $width } × { $height } e passa do limite de { $most } megapixels.
photo-repeated = { $name } parece igual a { $twin }.
photos-no-room = Cabem { $most } fotos em um baralho, então { $count ->
        [1] o último arquivo, por nome, não foi lido
       *[other] os últimos { $count } arquivos, por nome, não foram lidos
    }.

words-not-text = { $name } não é um arquivo de texto. Salve as palavras como CSV ou texto simples.
words-other-encoding = { $name } não está em UTF-8, e um palpite poderia trocar letras. Escolha a codificação.
words-split-at-spaces = As linhas não têm outro separador, então cada uma foi dividida no espaço.
words-heading = A linha { $line } foi lida como cabeçalho.
words-comment = A linha { $line } começa como um comentário. Para usá-la, ponha a primeira palavra entre aspas.
words-none = A linha { $line } não tem palavras nas duas colunas.
words-other-script = A linha { $line } usa a escrita { $script }, que as cartas não podem mostrar.
words-other-format = { $name } é { $format }, não uma lista. Exporte as palavras como CSV ou texto.
words-one-long-line = { $name } tem uma linha de mais de 1 MiB.
words-cut = Nada foi lido a partir da linha { $line }. O limite é de { $most } linhas ou 1 MiB.
words-columns-taken = Só as colunas { $first } e { $second } foram usadas.
words-numbering = Os números antes das palavras foram tomados como numeração.
words-no-column = Não há coluna { $column } entre estas { $count }.
words-same-column = As duas colunas devem ser diferentes.
words-all-shared = Pares com uma palavra em comum contam como um.
words-too-many-to-send = Este baralho não cabe em um link. Envie o arquivo.
words-link-too-long = Esse link passa do limite de { $most } caracteres.
words-link-damaged = As palavras desse link estão danificadas ou cortadas. Peça-o de novo.
photo-similar = { $name } se parece muito com { $twin }.
word-pair = { $front } - { $back }
words-missed = Estas voltam primeiro na próxima vez:
send-deck = Enviar estas palavras
sharing-deck = Palavras para jogar no Pairfall: { $name } ({ $pairs })
preview-pairs = Pares: { $count }
preview-left-out = De fora: { $count }
preview-format = Ajustar
words-no-partner = A linha { $line } não tem segunda coluna após { $word }.
words-many-columns = A linha { $line } tem { $count } colunas, não { $usual }.
words-no-glyph = A linha { $line } tem um caractere que falta na fonte: { $code } ({ $character }).
words-too-long = Na linha { $line }, { $word } não cabe em uma carta.
words-repeated = A linha { $line } repete a linha { $first }.

records-title = PLACAR
smaller = Tabuleiros menores
larger = Tabuleiros maiores
watch = Ver
no-records = Termine um jogo e ele aparece aqui.
no-ranked-games = Nenhum dos seus jogos entrou na lista ainda.
last-played = A última
latest-games = Outros jogos recentes
record-tiles = { $tiles ->
        [0] Limpo
        [1] 1 sobra
       *[other] { $tiles } sobras
    }
record-turns = { $turns ->
        [1] 1 rodada
       *[other] { $turns } rodadas
    }
record-hints = dicas
record-undo = desfez
board-totals = Jogados: { $played }. Limpos: { $cleared }.
puzzle-totals = Jogados: { $played }. Limpos: { $cleared }. Dias seguidos: { $days }. A ordem segue a porcentagem da meta.
memory-totals = Jogados: { $played }. Só jogos solo entram no placar.

settings-title = AJUSTES
language = Idioma
sound = Som
sound-on = Sim
sound-muted = Não
volume = Volume
music = Música
vibration = Vibração
vibration-on = Sim
vibration-off = Não
palette = Paleta
palette-default = Padrão
palette-high-contrast = Alto contraste
palette-handheld = Portátil
motion = Animação
motion-full = Total
motion-reduced = Reduzida
viewing-time = Memória: exibir erro por
display = Tela
in-a-window = Janela
fullscreen = Tela cheia
scaling = Escala
scaling-fit = Esticar
scaling-whole = Pixels inteiros
scanlines = Linhas de TV
scanlines-off = Não
scanlines-on = Sim

help-title = COMO JOGAR
mute = Mudo
unmute = Ligar som
screenshot = Capturar tela
help-groups = Estoure dois ou mais blocos vizinhos da mesma cor. Os blocos caem e as colunas vazias se fecham para a esquerda. Grupos grandes valem bem mais:
help-clock = Você tem 5 segundos por jogada. Se o tempo acabar, você perde 20 pontos e a contagem recomeça.
help-classic-end = O jogo acaba quando não há mais grupos.
help-classic-keys = R gera um novo tabuleiro, L traz o último de volta e P pausa.
help-ending = Limpar o tabuleiro vale mais 1000. Uma ou duas sobras de uma cor não custam nada; três custam 1, cinco custam 9 e dez custam 64.
help-ending-bonus = Limpar o tabuleiro vale mais 1000. As sobras não custam nada.
help-ending-plain = Só os grupos dão pontos, e as sobras não custam nada.
help-coach = A barra mostra o caminho até as medalhas: lisa para os pontos ganhos, listrada para os que estão no tabuleiro. A Dica dá uma ideia e, depois, uma jogada. No fim, a Análise diz o que deu errado.
help-aid = Dica, veredito, recuo e análise são ajuda, que vale para aquele tabuleiro também nas próximas tentativas. Resultados com ajuda ficam marcados e nunca substituem os outros.
help-stars = Uma fase tem três objetivos. Cada um vale uma estrela, se os anteriores também forem cumpridos. Desfazer e reiniciar não custam nada.
help-level-aid = Estrelas com ajuda também abrem fases. Nas fases 1 a 3, as dicas são livres.
help-retry = Esta posição vem da sua análise e tem um objetivo. É treino: não vale recorde, e as dicas não custam mais nada.
help-replay = Arraste a barra para ir a qualquer jogada. Continuar dali conta como ajuda.
help-review = O custo de uma jogada é quanto ela baixou a melhor pontuação que achei. Toque no gráfico para ir a qualquer jogada.
help-lessons = Uma lição muda poucas jogadas e depois segue como você. Detalhes compara cada jogada com a máquina.
help-puzzle-keys = As setas movem o cursor e Enter estoura o grupo. Tab vai para os botões.
help-tiles-touch = Toque para ver um grupo, deslize para trocar e solte para estourar. Deslize para fora do tabuleiro para cancelar. Dois dedos dão zoom.
help-cards = Toda carta tem um par. Vire duas por rodada: se acertar, o par é seu; se errar, elas são desviradas.
help-memory-points = No jogo solo, um par vale +5 e um erro, -1.
help-misses = Se errar, não precisa esperar as cartas desvirarem. Uma mesa com número ímpar de cartas tem uma vazia, sem par.
help-opponents = Em grupo, quem acha um par joga de novo, e vence quem tiver mais pares. Um robô só conhece as cartas que você também viu.
help-ladder = Achar todos os pares vale uma estrela e abre o próximo degrau. Com poucos erros você ganha até três, e só contam os que dava para evitar.
help-words = Cada par tem um verso de cada tipo. Uma palavra errada depois de visto o seu par volta no próximo jogo.
help-memory-keys = As setas movem o cursor e Enter vira a carta. R começa um novo jogo.
help-cards-touch = Em uma mesa grande, toque para ampliar e arraste para mover. Dois dedos também dão zoom.

file-is-newer = { $name } é de um Pairfall mais novo, então fica como está, sem ser atualizado.
file-is-unreadable = Não foi possível ler { $name }: { $cause }. Ele fica como está, e o jogo tentará salvar de novo.
file-is-damaged = { $name } está danificado ({ $cause }). Ele fica como está.
file-is-set-aside = { $name } estava danificado ({ $cause }). Foi guardado como { $copy }.
file-is-repaired = { $name } estava danificado ({ $cause }). A última cópia boa está em uso, e o danificado foi guardado como { $copy }.
cannot-save-in = Não foi possível salvar em { $place }: { $cause }. Pode seguir jogando.
files-are-restored = Arquivos tinham sumido de { $place }. Eles foram gravados de novo.
file-too-large = { $name } passa do limite de 80 MiB.
this-browser = este navegador
storage-is-full = o armazenamento está cheio
storage-is-denied = não há permissão
folder-is-held = outra cópia do jogo está usando
folder-is-a-file = { $name } é um arquivo, não uma pasta
folder-is-a-dead-link = { $name } é um link quebrado

backup = Backup
save-backup = Salvar
restore-backup = Restaurar
move-progress = Levar o progresso
copy-progress = Copiar
paste-progress = Colar
progress-copied = Seu progresso foi copiado, sem fotos. Cole nos Ajustes do destino.
progress-is-damaged = Esse progresso está danificado ou cortado. Copie de novo ou use um backup. Nada mudou.
pasted-text = O texto colado
as-an-app = Como app
install = Instalar
install-title = GUARDE SEU PROGRESSO
install-why = Um navegador pode apagar os dados de um site para liberar espaço. Instalado, o Pairfall fica mais seguro e abre com um toque.
install-why-safari = Este navegador pode apagar suas estrelas e sua sequência após uma semana sem jogar. O jogo instalado as guarda.
install-why-chat-app = Você está jogando dentro de outro app, que pode esquecer seu progresso. Leve-o para o seu navegador.
install-from-menu = Abra o menu do navegador e escolha Instalar ou Adicionar à tela inicial.
install-copy = Toque em Copiar, abaixo.
install-on-iphone = Toque em Compartilhar no navegador e em Adicionar à Tela de Início.
install-on-mac = No menu Arquivo do Safari, escolha Adicionar ao Dock.
install-leave-app = No menu deste app, escolha Abrir no navegador.
install-paste = Abra o Pairfall lá e toque em Colar. Também está em Ajustes.
install-arrived = Já jogou no navegador? Copie lá o progresso em Ajustes e cole aqui.
backup-restored = O backup foi mesclado com o que havia aqui.
backup-is-newer = { $name } é de um Pairfall mais novo. Nada foi alterado.
backup-is-damaged = { $name } é um backup danificado ({ $cause }). Nada foi alterado.
bad-link = Esse link não abre um tabuleiro: { $cause }.
bad-link-date = { $date } não é uma data como 2026-03-14

browser-no-solver = Não foi possível carregar o treinador. Você pode jogar sem ele.
browser-no-language = Não foi possível carregar o idioma. Verifique a conexão e tente de novo.
browser-no-glyphs = Não foi possível carregar as letras destas palavras. Verifique a conexão.
browser-update-ready = Uma nova versão está pronta e começa na próxima vez que você abrir o jogo.

page-loading = Carregando…
page-unsupported = Este navegador não roda o Pairfall. O jogo precisa de WebAssembly, que aqui está ausente, desativado ou desatualizado.
page-not-loaded = Não foi possível carregar o Pairfall. Verifique a conexão e tente de novo.
page-crashed = O Pairfall parou por causa de um erro. Os jogos salvos e os recordes foram mantidos.
page-reload = Recarregar
page-copy-this = Selecione este texto e copie.
page-paste-here = Cole nesta caixa.
page-hold-picture = Segure um dedo na imagem para salvar, ou abra o jogo no seu navegador.
page-copy = Copiar
page-open = Abrir
page-close = Fechar

console-instead-of-window = não há tela gráfica, então o Jogo da Memória roda aqui no console
console-welcome = Jogo da Memória, { $rows } por { $columns }. Digite duas cartas, como { "A1 B2" }, ou { "help" }.
console-help =
    Cada número está em duas cartas. Vire duas por rodada: um par vale +5
    e fica à mostra; um erro vale -1 e as cartas são desviradas.
    Colunas são letras e linhas são números. Todas estas formas dão no mesmo:
    { "    B3 C4     b3,c4     3B; 4C     B 3, C 4     3 2, 4 3" }  (linha, coluna)
    Ou digite uma carta por linha, para vê-la antes de escolher a segunda.
    Também: { "board" }, { "help" }, { "quit" }.
console-ask-turn = Sua vez
console-player = Jogador { $number }
console-computer = Jogador { $number } (computador)
console-ask-player = { $player }
console-ask-player-after-miss = { $player }, ou Enter para desvirá-las
console-ask-computer = Enter para { $player } jogar
console-whose-turn = Vez: { $player }
console-pairs = Pares: { $pairs }
console-wins = { $player } venceu.
console-draw = Empate.
console-final-pairs = Placar final: { $pairs } (pares)
console-ask-second-card = Segunda carta
console-ask-after-miss = Próxima rodada, ou Enter para desvirá-las
console-rows-hidden = linhas { $first }-{ $last } ocultas
console-card = { $card } = { $number }
console-blank-card = { $card } = vazia
console-turn = { $first }, { $second }: { $verdict }
console-match = é par
console-no-match = não é par
console-score = Pontos: { $points }
console-finished = Todos os pares achados. Rodadas: { $turns } (média da memória perfeita: { $perfect })
console-avoidable = Erros que dava para evitar: { $misses }
console-stopped = Jogo interrompido. Rodadas: { $turns }. Pares restantes: { $pairs }
console-final-score = Pontuação final: { $points }
console-mistake = { $label } { $cause }.
console-error = Erro:
console-line-too-long = essa linha é longa demais
console-too-many-cards = uma rodada tem só duas cartas
console-not-a-card = { $entry } não é uma carta. Digite duas, como { "B3 C4" }, ou { "help" }
console-off-board = essa carta está fora da mesa, que vai de { "A1" } a { $last }
console-face-up = { $card } já está à mostra
console-same-card = { $card } é a mesma carta duas vezes
console-one-more-card = { $card } já está à mostra, então digite só mais uma carta

window-gpu-failed = A placa de vídeo falhou, então o jogo agora roda sem ela.
copied = Tabuleiro copiado.
cannot-copy = Não foi possível copiar: { $cause }
nothing-to-paste = Não há texto para colar.
reader-remark = Nesse texto, { $remark }.
reader-more-remarks = { $count ->
        [1] Mais um item desse texto foi ignorado ou presumido.
       *[other] Mais { $count } itens desse texto foram ignorados ou presumidos.
    }
moves-need-a-board = Isso são jogadas. Abra primeiro o tabuleiro delas no Desafio e depois traga as jogadas.
moves-do-not-fit = Essas jogadas não servem neste tabuleiro: { $cause }
not-a-board = Isso não é um tabuleiro: { $cause }
window-open-title = Abrir um tabuleiro ou um backup
window-no-dialog = Não é possível abrir o seletor de arquivos aqui. Solte um arquivo na janela ou cole um tabuleiro.
cannot-open = { $name }: { $cause }
window-saved = Salvo: { $place }
window-saved-with-moves = Salvo: { $place }, com as jogadas
cannot-save = Não foi possível salvar: { $cause }

at-line = linha { $line }: { $cause }
too-many-rows = o número de linhas deve ser de 1 a { $most }, e não { $count }
too-many-columns = o número de colunas deve ser de 1 a { $most }, e não { $count }
too-many-colors = o número de cores deve ser de 1 a { $most }, e não { $count }
not-clearable = é impossível limpar um tabuleiro 1 × 1, pois uma jogada exige pelo menos dois blocos
move-off-board = jogada { $number }: a coluna { $column }, linha { $row } fica fora do tabuleiro
move-on-nothing = jogada { $number }: não há bloco na coluna { $column }, linha { $row }
move-on-lone-tile = jogada { $number }: o bloco na coluna { $column }, linha { $row } não tem vizinho da mesma cor
input-too-large = a entrada passa do limite de 1 MiB
file-kind-png = uma imagem PNG
file-kind-jpeg = uma imagem JPEG
file-kind-gif = uma imagem GIF
file-kind-pdf = um documento PDF
file-kind-zip = uma planilha ou um arquivo zip
file-kind-numpy = um array do numpy
file-kind-binary = algum outro arquivo binário
not-text = isto não é texto, e sim { $kind }: salve como texto ou CSV
sgbust-cell-count = este tabuleiro binário do sgbust precisa de { $needed } casas, e não { $found }
sgbust-size = este tabuleiro binário do sgbust não cabe: { $cause }
sgbust-floating = este tabuleiro binário do sgbust tem um bloco sobre uma casa vazia
sgbust-least-group = o grupo mínimo dele é { $least }, mas aqui é 2
moves-read-as-board = isto parece um arquivo de jogadas, mas foi lido como um tabuleiro de duas colunas
moves-not-board-because = isto é um arquivo de jogadas, e não um tabuleiro (como tabuleiro: { $cause })
moves-not-board = isto é um arquivo de jogadas, e não um tabuleiro
several-boards = há { $count } tabuleiros aqui
no-such-board = não há tabuleiro { $number }: o total aqui é { $count }
first-of-several = este é o primeiro de { $count } tabuleiros
neither-id-nor-rows = { $text } não é um ID de jogo nem linhas de blocos
no-file-reader = não foi possível carregar a parte do jogo que lê arquivos
id-unknown-note = { $text } no ID não é um sistema de pontuação nem o número de cores
id-text-skipped = o texto em volta do ID do jogo foi ignorado: { $text }
json-broken = este JSON é inválido: { $cause }
json-mixed = este JSON mistura objetos com outros valores
json-keys-skipped = a chave “{ $key }” foi lida, ignorando { $others }
json-no-board = este JSON não tem “board”
json-no-moves = este JSON não tem “moves”
json-codingame = isto é um caso de teste do CodinGame
no-board = não há tabuleiro aqui
json-within = em “{ $key }”, { $cause }
json-several-games = este JSON tem as jogadas de { $count } jogos: informe só um
link-bad-size = o tamanho { $text } não está no formato { $example }
link-too-long = ele passa do limite de 64 KiB
link-no-seed = ele não tem semente
link-unknown-part = { $text } não é um tabuleiro diário, uma semente nem um ID de jogo
link-bad-seed = a semente { $text } não é um número inteiro
link-unknown-game = não há jogo chamado { $text }
link-no-day = este link não indica o dia: inclua um, como em #daily=2026-03-14
link-no-board = este link não contém ID de jogo nem semente de tabuleiro
id-only-seed = este ID contém só uma semente aleatória: copie o ID completo em Game > Specific
id-bad-form = { $text } não está no formato 15x10c3s2
id-bad-scoring = o sistema de pontuação deve ser s1 ou s2, e não s{ $number }
id-bad-color = { $text } não é uma cor de 0 a { $most }
id-value-count = um ID { $columns }x{ $rows } precisa de { $needed ->
        [1] 1 valor
       *[other] { $needed } valores
    }, e não { $found }
id-floating = o bloco na coluna { $column }, linha { $row } flutua sobre uma casa vazia
save-bad-record = este registro está incompleto ou não tem o tamanho declarado
save-lacks-record = o jogo salvo não tem o registro { $key }
save-other-game = este é um jogo salvo de { $text }, e não de Same Game
save-bad-position = a posição { $text } não está entre as salvas (total: { $count })
save-bad-move = a jogada { $number } não é um único grupo inteiro
decimal-commas = as vírgulas foram lidas como vírgulas decimais
no-moves = não há jogadas aqui
moves-table-columns = só os campos de coluna e linha desta tabela foram lidos
moves-line-skipped = o trecho { $text } não é uma jogada e foi ignorado
moves-numbers-skipped = a numeração das jogadas foi ignorada
moves-rest-skipped = o que vem após a jogada foi ignorado, aqui e abaixo: { $text }
moves-stray-number = { $number } não é uma jogada nem o número de jogadas abaixo
moves-count = { $number } foi lido como o número de jogadas
not-a-move = { $text } não é uma jogada: escreva uma coluna e uma linha, ambas a partir de 0
counted-row-first = com a linha primeiro
counted-from-top = com as linhas contadas de cima
counted-from-one = contando a partir de 1
counted-as-usual = como coluna e linha, a partir de 0 e de baixo
both = { $first } e { $second }
either = { $first }, ou { $second }
move-outside = a jogada { $number } fica fora do tabuleiro
moves-legal-otherwise = { $cause }. Todas as jogadas são válidas { $ways }
moves-read-otherwise = as jogadas só são válidas { $way }, e foram lidas assim
line-counts-boards = { $text } foi lido como o número de tabuleiros
grid-goes-on = isto continua o mesmo tabuleiro, pois o número de linhas acima e abaixo do espaço é diferente
lists-code-skipped = o código em volta das listas foi ignorado: { $text }
lists-too-deep = estas listas têm níveis demais
lists-stray-bracket = este { $bracket } não fecha nada
lists-stray-text = { $text } está entre as linhas
lists-uneven = esta lista não está no mesmo nível da anterior
lists-unclosed = esta lista não foi fechada
grid-labels-skipped = os rótulos antes das linhas foram ignorados
grid-marks-skipped = as marcas antes das linhas foram ignoradas
line-holds-rows = { $text } foi lido como { $count } linhas
line-is-comment = { $text } tem a largura de uma linha, mas foi lido como comentário
grid-spaces-empty = os espaços foram lidos como casas vazias
grid-too-tall = um tabuleiro tem no máximo { $most } linhas
line-is-no-row = { $text } não é uma linha de blocos e foi ignorado
line-labels-columns = { $text } rotula as colunas e foi ignorado
line-is-size = { $text } foi lido como o tamanho
line-is-heading = { $text } foi lido como cabeçalho
line-skipped = { $text } foi ignorado
line-may-be-heading = { $text } foi lido como linha de blocos, mas pode ser um cabeçalho
line-may-be-size = { $text } pode ser o tamanho ou a linha de cima
column-may-be-labels = a primeira coluna foi lida como blocos, mas pode conter os rótulos das linhas
column-is-labels = a primeira coluna foi lida como rótulos
grid-other-size = o tamanho { $text } não corresponde ao que vem abaixo (linhas: { $rows }, colunas: { $columns })
not-a-tile = { $text } não é um bloco: use um dígito, uma letra ou . para casa vazia
tile-is-undecoded = um bloco usa uma codificação que não dá para identificar ao certo: salve o arquivo como UTF-8
grid-odd-row = esta linha tem largura { $width }, mas as outras têm { $usual }
grid-many-colors = o tabuleiro tem mais de { $most } cores
symbol-is-empty = { $text } foi lido como casa vazia
symbol-is-color = { $text } foi lido como uma cor
symbol-may-be-empty = { $text } foi lido como uma cor, mas só aparece acima ou à direita dos outros blocos
symbol-is-one-tile = { $text } foi lido como um só bloco
grid-column-closed = a coluna vazia na posição { $column } foi fechada
grid-floating = o bloco na posição { $column } flutua sobre uma casa vazia
code-is-newer = o código compartilhado é de um Pairfall mais novo
code-is-damaged = o código compartilhado tem erro de digitação ou está incompleto
code-bad-size = o código compartilhado não contém um tamanho de tabuleiro: { $cause }
code-bad-tiles = o código compartilhado contém blocos que não cabem no tabuleiro
code-bad-score = o código compartilhado contém uma pontuação impossível nesse tabuleiro
code-bad-number = o código compartilhado contém um número de mais de 64 bits
code-bad-date = o código compartilhado contém uma data que não existe
file-has-no-deck = ele não contém um baralho
file-is-not-unicode = não é UTF-8
file-is-not-plain = não é um arquivo comum de até 80 MiB
file-has-impossible-game = nenhum jogo chega a esse estado
high-score-many-lines = há mais de uma linha
not-a-score = { $text } não é uma pontuação
