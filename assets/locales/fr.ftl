### French. Model-written, and not yet checked by a native speaker.

language-name = Français

number = { $value }
none = Aucun
unknown-yet = …
list = { $first }, { $second }
sentences = { $first } { $second }
named-value = { $name } : { $value }
move-of = { $number }/{ $moves }
minutes-and-seconds = { $minutes }:{ $seconds }
decimal = { $whole },{ $tenths }
short-seconds = { $seconds } s
board-size = { $rows } × { $columns }, { $colors ->
        [one] { $colors } couleur
       *[other] { $colors } couleurs
    }
table-size = { $rows } × { $columns }, { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }
size-and-scoring = { $size }, { $scoring }
scoring-name = { $scoring ->
        [classic] classique
        [plain] simple
        [bonus] bonus
       *[standard] standard
    }
group-worth = { $tiles } blocs { $points }
group-size = { $tiles } blocs
group-builds = { $tiles } blocs : forme { $size }
pop-huge = ÉNORME !
pop-giant = COLOSSAL !
pop-clear = TOUT NET !
all-pairs = COMPLET !
pairs-in-a-row = { $pairs } DE SUITE !
progress-in-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
progress-in-moves = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
progress-in-pairs = encore { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }
color-red = rouge
color-blue = bleu
color-yellow = jaune
color-green = vert
color-lilac = lilas
color-orange = orange
color-cyan = cyan
color-white = blanc
color-brown = brun
color-pink = rose
color-teal = turquoise
color-violet = violet

back = Retour
close = Fermer
home = Accueil
help = Aide
play = Jouer
pause = Pause
resume = Reprendre
play-again = Rejouer
new-board = Nouvelle
new-game = Autre partie
last-game = Précédente
new-board-short = Nouvelle
last-game-short = Dernière
zoom = Zoomer
zoom-out = Dézoomer
less = Moins
more = Plus
previous-page = Page précédente
next-page = Page suivante
heading-with-page = { $heading } { $page }/{ $pages }
paste-board = Coller une grille
open-file = Ouvrir un fichier
sound-is-on = Son activé.
sound-is-off = Son coupé.

key-space = Espace
key-ctrl = Ctrl+{ $key }
key-escape = Échap
key-enter = Entrée
key-tab = Tab
key-backspace = Ret.
key-home = Début
key-end = Fin

logo = Pairfall
card-picture = Une image du jeu
board = Grille de blocs
table = Table de cartes
this-turn = Les cartes de ce tour
tiles-by-color = Blocs restants par couleur
countdown = Temps restant pour ce coup
medal = Médaille
stars = Étoiles gagnées
goal-star = L’étoile de cet objectif
medal-bar = Le chemin vers les médailles
review-board = La grille avant le coup
review-graph = Meilleur score en vue, coup par coup
review-progress = Progression de l’analyse
scrubber = Position dans la partie
palette-sample = Les douze couleurs
sample-group = Un groupe de blocs

spoken-keys = Les flèches déplacent le curseur, Entrée joue et Tab passe aux boutons.
spoken-group = { $color }, groupe de { $tiles }, { $points }
spoken-popped = Groupe { $color } de { $tiles } éclaté pour { $points }. { $left }.
spoken-lone-tile = { $color }, isolé
spoken-empty = vide
spoken-place = colonne { $column }, ligne { $row }
spoken-suggested = suggestion
spoken-marked = marqué
spoken-refused = Un bloc isolé ne peut pas éclater.
spoken-goal-met = Étoile gagnée : { $goal }
spoken-goal-open = Pour une étoile : { $goal }
spoken-face-down = face cachée
spoken-face-down-back = face cachée, verso
spoken-face-down-front = face cachée, recto
spoken-found = trouvée
spoken-pairs = { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }
spoken-wins = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } jusqu’ici

classic = Classique
puzzle = Puzzle
memory = Memory
journey = Voyage
daily = Défi du jour
start-here = Tu débutes ? Apprends en 1 minute
journey-pitch = 100 puzzles pour apprendre
journey-stars = { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur { $all }
classic-pitch = Éclate les blocs contre la montre
puzzle-pitch = À ton rythme, avec un coach
memory-pitch = Retrouve les paires de cartes
daily-waiting = { $days ->
        [0] Le même puzzle pour tous
        [one] Poursuis ta série de { $days } jour
       *[other] Poursuis ta série de { $days } jours
    }
daily-done = { $days ->
        [one] Terminé. Reviens demain !
       *[other] Terminé, { $days } jours de suite
    }
daily-mini-left = Grande grille finie. Reste la Mini !
daily-board-left = Mini finie. Reste la grande grille !
in-progress = En cours : { $progress }
continue = Reprendre { $game } : { $progress }
set-up = Options
records = Records
settings = Réglages
quit = Quitter
import-note = Un fichier de grille, ou un ID de partie ou une sauvegarde du Same Game de Simon Tatham. Tu peux aussi déposer un fichier ici.

size-small = Petit
size-normal = Normal
size-large = Grand
size-huge = Énorme
size-giant = Géant
size-contest = Expert
rows = Lignes
columns = Colonnes
colors = Couleurs
boards = Grilles
boards-clearable = Vidables
boards-random = Au hasard
deal = Grille n°
seed = Numéro de grille
seed-any = Peu importe
seed-explained = Un même numéro donne la même grille avec ces options : { $options }.
players = Joueurs
seat-person = Humain
seat-gentle = Robot gentil
seat-easy = Robot facile
seat-normal = Robot normal
seat-perfect = Robot parfait
seats-advice = Appuie sur un joueur pour mettre un robot.
deck = Paquet
deck-fills = Ce paquet a { $pairs } paires : la table est donc de { $table }.
cards-begin = Au départ
begin-covered = Cachées
begin-shown = Un aperçu
found-pairs = Paires faites
pairs-stay = Restent
pairs-leave = Partent
decks-title = PAQUETS
deck-pictures = Toutes images
deck-animals = Animaux
deck-food = Aliments
deck-things = Objets
deck-numbers = Nombres
deck-letters = Lettres
deck-dots = Points
deck-sums = Calculs
deck-arithmetic = + - × ÷
deck-names = Noms…
deck-names-in = Noms : { $language }
deck-names-advice = Associe chaque image à son nom dans cette langue.
deck-suits-words = La table s'adapte aux mots. Paires : { $pairs } au plus.
deck-paste = Coller des mots
own-deck-advice = Apporte une liste de deux mots par ligne, ou tes photos.
preview-strike = Appuie sur une paire pour la rayer.
deck-photos = Mes photos…
deck-words = Mes mots…
unfinished-games = Parties en cours
player-total = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
daily-of = Défi du { $date }
mini-of = Mini { $date }
level-number = Niveau { $number }
retry-name = Nouvel essai
keypad-range = De { $low } à { $high }
cancel = Annuler
erase = Effacer
done = OK
delete = Supprimer
keep = Garder
delete-title = SUPPRIMER ?
delete-game-warning = Ses coups seront perdus pour de bon.
delete-deck-warning = Pour le retrouver, il faudra ses fichiers ou une sauvegarde.
delete-used-deck-warning = Une partie en cours utilise ce paquet et continuerait avec des images.

classic-title = CLASSIQUE
score = SCORE
high-score = RECORD
new-record = RECORD BATTU
time-left = TEMPS
tiles-left = BLOCS
classic-advice = Joue en { $seconds } secondes, ou perds { $points } points.
time-ran-out = Toutes les { $seconds } secondes sans jouer, tu perds { $points } points.
best-at-this-size = Ton record à cette taille : { $points }
high-score-beaten = NOUVEAU RECORD !
paused = PAUSE
clock-is-stopped = Le chrono est arrêté.
board-cleared = GRILLE VIDÉE !
game-over = FIN DE PARTIE
ended-with-high-score = ★ Nouveau record ★
ended-below-high-score = ★ Nouveau record : { $points } ★
ended-best-at-size = ★ Ton record à cette taille ★
ended-cleared = Il ne reste aucun bloc.
ended-stuck = Il ne reste aucun coup.
moves-made = Coups
tiles-left-over = Restants
time-taken = Temps

puzzle-title = PUZZLE
daily-title = DÉFI
mini-title = MINI
rival = À BATTRE
hint-move = Coup ?
to-calendar = Jours
seed-is = N° { $seed }
random-seed-is = Hasard { $seed }
imported-board = Grille importée
score-by = SCORE ({ $scoring })
target = CIBLE
optimal = OPTIMAL
undo = Annuler
hint = Indice
coach = Coach
verdict = Vider ?
rewind = Reculer
more-actions = Plus
menu-title = PLUS
menu-redo = Refaire le coup annulé
menu-last-game = Partie précédente
start-over = Rejouer
share = Envoyer à un ami
watch-game = Revoir la partie
share-result = Partager
files = Copier, ouvrir, enregistrer
files-title = COPIE ET FICHIERS
copy-board = Copier cette grille
export-game = Enregistrer la partie
files-note = Une grille copiée s’ouvre aussi dans le Same Game de Simon Tatham.
coach-opening = Garde une couleur pour un groupe géant, et vide la grille.
coach-board-had-help = Tu as eu de l’aide ici : chaque essai compte avec aide.
coach-later-try = Un nouvel essai. Le résultat du jour reste le premier.
coach-later-helped-try = Un nouvel essai, compté avec aide. Le résultat du jour reste le premier.
coach-standing = { $points ->
        [one] { $points } point t’attend
       *[other] { $points } points t’attendent
    } sur la grille. Fais grossir un groupe !
coach-pairs-build = Les petits coups font les grands groupes.
coach-rival = Ton ami a marqué { $points }. Feras-tu mieux ?
coach-helped-rival = Ton ami a marqué { $points }, avec aide. Feras-tu mieux ?
plan-save = Garde chaque bloc { $color } : ceux marqués peuvent former un groupe de { $tiles }.
plan-save-two = Garde { $color } et { $other } : les blocs marqués peuvent former des groupes de { $tiles } et { $more }.
plan-save-marked = D’abord : { $color }. Mais garde les blocs marqués pour un groupe de { $tiles }.
plan-cash-in = C’est le moment : le groupe { $color } de { $tiles } est prêt.
plan-start-with = D’abord : { $color }.
coach-thinking = Je cherche…
coach-hint = Éclate le groupe entouré. Cette voie mène à { $points }.
coach-yes = Oui, on peut encore vider la grille.
coach-no = Non, impossible de vider la grille.
coach-unknown = Je ne sais pas encore. Redemande, je chercherai plus longtemps.
coach-no-move = Cette grille n’offre aucun coup.
coach-game-over = L’analyse montre où les points ont filé.
coach-rewinding = Je cherche la dernière position vidable…
rewind-not-needed = On peut encore vider la grille : tu restes ici.
rewound-proven = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } en arrière : la dernière position vidable.
rewound = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } en arrière : la dernière position que j’ai su vider.
rewind-impossible = Même la grille de départ ne peut être vidée.
rewind-failed = Je n’ai trouvé aucune position vidable.
solver-beaten = TU AS BATTU LE SOLVEUR !
no-moves-left = PLUS AUCUN COUP
near-clear = { $tiles ->
        [one] À un bloc près !
       *[other] À { $tiles } blocs près !
    }
praise-group = Un groupe de { $tiles } !
praise-popped = { $tiles } blocs ôtés !
praise-bronze = MÉDAILLE DE BRONZE !
praise-silver = MÉDAILLE D’ARGENT !
praise-gold = MÉDAILLE D’OR !
redo-ending = Autre fin
group-points = Groupes
clearing-bonus = Bonus grille vidée
tiles-remaining = { $tiles ->
        [one] { $tiles } bloc restant
       *[other] { $tiles } blocs restants
    }
total = Total
bronze = BRONZE
silver = ARGENT
gold = OR
champion = CHAMPION
bronze-at = Bronze à
silver-at = Argent à
gold-at = Or à
best-possible = Maximum possible
target-was = Cible
daily-streak = Jours de suite
biggest-popped = Plus gros groupe
rival-beaten = Tu bats ton ami et ses
rival-ahead = Score de ton ami
with-help = Joué avec aide

level-heading = VOYAGE
level-of = Niveau { $number } sur { $levels }
retry-title = NOUVEL ESSAI
retry-subtitle = Depuis ton analyse
moves-so-far = COUPS
biggest-so-far = PLUS GROS GROUPE
tiles-to-go = BLOCS RESTANTS
goal-clear = Vide la grille.
goal-clear-brief = Vider
goal-clear-in = Vide la grille en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
goal-clear-and-score = Vide la grille avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
goal-group = Éclate un groupe de { $tiles }.
goal-score = Marque { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
lesson-pop = Éclate au moins deux blocs voisins de même couleur.
lesson-tiles-fall = En tombant, les blocs se regroupent.
lesson-big-groups = Les gros groupes valent bien plus. Réunis-les d’abord !
lesson-order = Maintenant, l’ordre compte.
lesson-fall = Éclate ce qui les sépare, et les blocs se rejoignent.
lesson-close = Une colonne vide se referme.
lesson-never-one = Ne laisse jamais un seul bloc d’une couleur.
lesson-save-one = Garde une couleur jusqu’à ce qu’elle soit toute réunie.
lesson-save-two = Réunis deux couleurs à la fois.
lesson-choose = Repère la couleur la plus fréquente et garde-la pour la fin.
lesson-rescue = Retire ce qui sépare les égarés de ta couleur.
lesson-look-ahead = Avant chaque coup, vois ce qu’il réunit, dans chaque couleur.
lesson-plan-ending = Vers la fin, essaie chaque ordre de tête.
lesson-master = Le solveur a joué jusqu’ici, à { $moves } coups d’un groupe énorme.
obstacle-lone-tile = Il reste un seul bloc { $color } : impossible de vider la grille. Annule !
obstacle-no-moves = Cela fait trop de coups. Annule !
obstacle-too-few = Plus aucune couleur à { $tiles } blocs. Annule !
coach-no-star = Plus aucune étoile possible. Annule ou recommence.
coach-hint-stars = Éclate le groupe entouré. Cette voie mène à { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }.
coach-hint-goal = Éclate le groupe entouré. Cette voie mène à l’objectif.
coach-better-move = Un meilleur coup est entouré.
coach-well-done = Bravo !
restart = Rejouer
try-again = Réessayer
to-map = Carte
next-level = Suivant
skip-level = Passer
level-won = BRAVO !
level-perfect = PARFAIT !
goal-reached = C’EST RÉUSSI !
goal-missed = PAS ENCORE
goal-was = Objectif : { $goal }
next-star = Pour une étoile de plus : { $goal }

review = Analyse
review-title = ANALYSE
review-waiting = J’ANALYSE TA PARTIE
move = COUP
move-cost = COÛT DU COUP
next-mistake = Erreur suivante
watch-solver = Voir le solveur
play-on = Continuer
film = GIF
save-film = Exporter en GIF
step-back = Retour
step-on = Suivant
replay-title = REPLAY
replay-board = Plateau { $number }/{ $boards }
replay-turn = Tour { $number }/{ $turns }
replay-is-damaged = Les coups de cette partie sont endommagés.
solver-title = SOLVEUR
points = POINTS
speed = Vitesse ×{ $times }
replay-ends-with = Les coups rapportent { $points ->
        [one] { $points } point
       *[other] { $points } points
    } en tout.
study = Étudier
study-board = Étudier cette grille
try-again-here = Réessayer à partir d’ici
mistake-short = Erreur
watch-short = Voir
review-totals = Tes coups valent { $score }. J’ai trouvé au mieux { $best }.
review-no-moves = Pas encore de coup à analyser.
review-from-move = Mes notes débutent au coup { $number }.
with-hints = { $text } Joué avec indices.
with-penalty = { $text } Le chrono a coûté { $points }.
review-yours = Joué
review-better = Mieux
review-good-move = Ton coup
review-after = Après ton coup
review-lost-group = Après : groupe perdu
review-leftovers = Après : les restes
review-board-after = La grille après le coup
review-no-better = Bon coup. Je n’ai pas trouvé mieux.
review-flawless = Bien joué ! Je n’ai pas trouvé de meilleur coup.
review-advised = J’ai conseillé ce coup. Une autre recherche a trouvé mieux.
best-move = Ton meilleur coup
best-move-was = Coup { $number } : { $tiles } blocs en { $color } !
lessons-follow = { $lessons ->
        [one] Une leçon suit.
       *[other] { $lessons } leçons suivent.
    }
no-lessons = Je n’ai trouvé aucune retouche décisive.
lesson-number = Leçon { $number } sur { $lessons }
own-score = TA PARTIE
better-score = MIEUX
lesson-bigger = Tu as pris { $own } en { $color }. Dès le coup { $number }, ça peut faire { $better }.
lesson-clear = Dès le coup { $number }, un autre ordre vide la grille.
lesson-ending = Dès le coup { $number }, une autre fin rapporte { $points } de plus.
lesson-wins = Médaille : { $medal } !
lesson-nears = Il manque alors { $points } pour { $medal }.
watch-again = Revoir
try-lesson = Essayer
full-analysis = Détail

reason-strands = Ce coup laisse un seul bloc { $color } : impossible de vider la grille.
reason-unclearable = On pouvait vider la grille. Après ce coup, c’est impossible.
reason-no-clear-found = On pouvait vider la grille. Après ce coup, je n’ai pas trouvé comment.
reason-more-leftovers = Après ce coup, ma meilleure suite laisse { $to ->
        [one] { $to } bloc
       *[other] { $to } blocs
    } au lieu { $from ->
        [0] d’aucun
        [1] d’un seul
       *[other] de { $from }
    }.
reason-costlier-leftovers = Après ce coup, les restes de ma meilleure suite coûtent { $to } au lieu de { $from }.
reason-spends-early = Couleur jouée trop tôt : le plus gros groupe { $color } que j’ai trouvé passe de { $from } à { $to }.
reason-splits = Ce coup divise une couleur : le plus gros groupe { $color } que j’ai trouvé passe de { $from } à { $to }.
reason-other-color = Ce coup sacrifie un groupe { $color } de { $from }. Ensuite, j’ai trouvé au mieux un groupe { $other } de { $to }.
reason-smaller-groups = Ce coup réduit les groupes en { $color } : ceux que j’ai trouvés valent { $to } au lieu de { $from }.

map-meadow = Pré aux Ballons
map-meadow-idea = Éclate des groupes. Vois grand !
map-falls = Chutes d’Ambre
map-falls-idea = Fais tomber, puis réunis.
map-canyon = Canyon des Colonnes
map-canyon-idea = Vide une colonne pour resserrer la grille.
map-snowfield = Cap des Manchots
map-snowfield-idea = Jamais un seul bloc d’une couleur.
map-cave = Grotte de Cristal
map-cave-idea = Garde une couleur pour la fin.
map-sea = Mer des 2 Lunes
map-sea-idea = Garde deux couleurs à la fois.
map-orchard = Verger aux Pommes
map-orchard-idea = Garde la couleur la plus fréquente.
map-downs = Collines du Berger
map-downs-idea = Ramène ses blocs égarés.
map-town = Ville aux Lanternes
map-town-idea = Prévois un coup d’avance.
map-summit = Sommet de l’Aube
map-summit-idea = Prépare la fin.
map-previous = Chapitre précédent
map-next = Chapitre suivant
map-play = Jouer le niveau { $level }
map-stars = { $stars }/{ $most }
map-finished = Tu as terminé le Voyage !
map-locked = Gagne encore { $levels ->
        [one] un niveau
       *[other] { $levels } niveaux
    } pour ouvrir le niveau { $level }.
spoken-locked = verrouillé
chapter-done = Chapitre terminé !
finale-next = À toi de viser l’argent au défi du jour.
use-look = Utiliser : { $look }
look-in-use = Choisi : { $look }
tile-looks = Blocs
tile-looks-note = Chaque chapitre du Voyage ouvre un motif. Ils se voient avec la palette normale.
look-locked = Termine { $chapter } dans le Voyage pour ouvrir ces blocs.
look-plain = Uni
look-bubbles = Bulles
look-wood = Bois
look-bricks = Briques
look-ice = Glace
look-gems = Gemmes
look-waves = Vagues
look-wicker = Osier
look-quilt = Couture
look-lanterns = Lanternes
look-stars = Étoiles

calendar-title = DÉFI
calendar-streak = { $days ->
        [0] Lance une série
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
calendar-month-name = { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
calendar-weekday = { $weekday ->
        [1] lun
        [2] mar
        [3] mer
        [4] jeu
        [5] ven
        [6] sam
       *[7] dim
    }
calendar-month = { $month } { $year }
calendar-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
calendar-date-today = Aujourd’hui, { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }
calendar-today = Ce jour
earlier-month = Mois précédent
later-month = Mois suivant
calendar-board = Grande grille
calendar-mini = Mini
calendar-board-pitch = La même pour tous
calendar-mini-pitch = Environ deux minutes
calendar-go-on = Reprendre
calendar-finished = Terminée
calendar-helped = avec aide
calendar-result-helped = { $result }, avec aide
calendar-both-results = { $first }. { $second }
calendar-day-results = { $date }. Grande grille : { $board }. Mini : { $mini }.
calendar-not-finished = Non terminée
calendar-share = Partager
daily-number = { $name } #{ $number }
cleared-badge = VIDÉE
later-try-result = Nouvel essai (résultat du jour : { $points })
best-later-try = Meilleur essai suivant
compare-you = Toi
compare-friend = Ami
compare-ahead = Tu mènes de { $points } !
compare-behind = Ton ami mène de { $points }.
compare-tie = Égalité !
compare-helped = Ton ami a eu de l’aide.
statistics = Statistiques
best-streak = Meilleure série
next-boards-in = Prochaines grilles dans
hours-and-minutes = { $hours } h { $minutes } min
daily-graph = Tes derniers résultats et leur tendance
trend-too-soon = Après six résultats, ta tendance s’affiche ici.
trend-up = Ça monte ! Score type de tes { $count } derniers : { $now }, contre { $before } avant.
trend-level = Score type de tes { $count } derniers : { $now }, contre { $before } avant.
statistics-note = Médailles et scores sont les résultats du jour sans aide.
medal-and-points = { $medal ->
        [gold] Or, { $points }
        [silver] Argent, { $points }
        [bronze] Bronze, { $points }
       *[none] { $points }
    }

sharing-title = PARTAGE
sharing-daily = Pairfall, défi #{ $number } du { $date }
sharing-mini = Pairfall, mini #{ $number } du { $date }
sharing-level = Pairfall Voyage, niveau { $number }
sharing-puzzle = Pairfall, { $board }
sharing-cleared = { $result }, grille vidée
sharing-unaided = Plus gros groupe : { $tiles }, sans aide
sharing-helped = Plus gros groupe : { $tiles }, avec aide
sharing-without-help = Sans aide
sharing-with-help = Avec aide
sharing-invitation = Essaie cette grille !
sharing-picture = Une barre qui montre jusqu’à quelle médaille va le score
sharing-code = Le code de cette grille
sharing-code-note = Collé dans Pairfall, ce code ouvre la même grille.
sharing-link-note = Ton ami reçoit un lien vers la même grille.
sharing-copy = Copier
sharing-send = Envoyer
sharing-copied = Message copié. Colle-le dans une discussion.
sharing-sent = Message transmis.

memory-title = MEMORY
pairs-left = PAIRES À FAIRE
player-fox = Renard
player-monster = Monstre
player-dino = Dino
player-lion = Lion
player-robot = Robot
player-numbered-robot = Robot { $number }
picture-on-color = { $picture } sur fond { $color } ({ $number })
card-of-dots = { $dots ->
        [one] { $dots } point
       *[other] { $dots } points
    }
card-of-photo = photo { $number }
blank-card = vierge
memory-advice = { $turns ->
        [0] Retourne deux cartes.
        [one] { $turns } tour joué.
       *[other] { $turns } tours joués.
    }
preview-advice = Regarde bien, puis appuie sur une carte !
preview-look-alikes = Les photos de même numéro se ressemblent. Appuie sur l'une pour la rayer.
preview-like = ressemblante, groupe { $number }
preview-nothing-left-out = Rien n'a été exclu.
preview-front = Recto
preview-back = Verso
preview-separator = Séparateur
preview-first-line = Première ligne
preview-encoding = Encodage
first-line-heading = Un en-tête
first-line-pair = Une paire
separator-tab = Tabulation
separator-space = Espace
whose-turn = À toi, { $player }
one-card-up = { $place } : { $face }. Où est sa jumelle ?
cards-missed = Pas une paire : { $first } et { $second }
cards-matched = Une paire ! Encore { $pairs }.
goes-again = Une paire ! { $player } rejoue.
own-deck-gone = Ton paquet a disparu du stockage : voici des images à la place.
every-pair-found = Toutes les paires y sont !
ladder = Échelle
rung-number = Échelon { $number }
next-rung = Suivant
to-home = Accueil
celebration = Le gagnant, avec une couronne
well-done = BRAVO !
a-draw = ÉGALITÉ !
you-win = GAGNÉ !
player-wins = { $player } gagne !
details = Détails
details-title = BILAN
preview-unranked = Les parties avec aperçu ne sont pas classées.
player-analysis = { $player } : { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }, { $misses ->
        [one] { $misses } raté évitable
       *[other] { $misses } ratés évitables
    }
stars-explained = Seuls les ratés évitables comptent : { $three } au plus pour trois étoiles, et { $two } pour deux.
turns-taken = Tours
perfect-turns = Mémoire parfaite (moyenne)
avoidable-misses = Ratés évitables
flawless-and-lucky = Sans faute, et la chance t’a souri.
flawless-but-unlucky = Sans faute. Le reste, c’est la malchance.
lucky-despite-slips = La chance a compensé tes oublis.
slips-cost-turns = Chaque oubli a coûté un tour et un point.

## Arcade

arcade = Arcade
arcade-title = ARCADE
arcade-pitch = Parcours, Sprint, Sans fin
games-played = Parties : { $played }.
seed-same-for-all = Un numéro donne la même partie à tous.
run = Parcours
run-title = PARCOURS
run-pitch = Douze étapes, avec des amulettes
run-of-the-day = Parcours du jour
run-of = Parcours du { $date }
run-number = Parcours n° { $seed }
run-stage = Étape { $stage }/{ $stages }
run-stages-won = { $won } étapes sur { $stages }
run-goal = BUT
run-advice = Fais { $points } avant de manquer de coups. Les grands groupes paient plus.
run-to-go = Encore { $points }.
run-goal-reached = But atteint ! Le reste va au total.
run-next-goal = La prochaine étape demande au plus { $points }.
run-pick = CHOISIS UNE AMULETTE
run-short = Il manquait { $points } à la dernière étape.
run-replay-won = Objectif : { $goal }. Gagnée avec { $points }.
run-replay-lost = Objectif : { $goal }. Perdue avec { $points }.
run-proof = C’était possible
run-won = VICTOIRE !
new-run = Rejouer
harder-run = Plus dur
run-level = Difficulté
run-levels-note = Gagner ouvre la difficulté suivante, aux buts plus hauts.
charms = Amulettes
charms-title = TES AMULETTES
charms-note = On additionne avant de multiplier.
charm-times = ×{ $factor }
charm-pair = Chaque paire
charm-three-or-four = Chaque groupe de 3 ou 4
charm-other-color = Une autre couleur que la dernière
charm-same-color = La même couleur de nouveau
charm-column = Chaque colonne vidée
charm-bigger = Un groupe plus grand que le dernier
charm-late = Groupes de 8 ou plus, par coup déjà joué
charm-biggest = Ton plus grand groupe de l’étape
charm-few-left = À la fin, chaque bloc de moins que 15
charm-color = La couleur { $color }
charm-first-moves = Les trois premiers coups
charm-second-half = À 50 blocs ou moins
charm-large = Groupes de 18 ou plus
charm-tall = Groupes hauts de 5 ou plus
charm-wide = Groupes larges de 6 ou plus
charm-odd = Groupes de taille impaire
charm-fourth = Un coup sur quatre
charm-floating = Groupes qui ne touchent pas le sol
help-run = Atteins le but des douze étapes. Un échec met fin au parcours. Ni chrono, ni retour, ni indice.
help-run-charms = Après chaque étape, tu choisis une amulette et la gardes. Elle change les points, jamais les coups.
help-run-fair = Chaque but est atteignable avec tes amulettes. Après un échec, tu peux voir comment.
rush = Sprint
rush-title = SPRINT
rush-pitch = Trois minutes de finales à vider
rush-board = Grille { $number }
rush-cleared = VIDÉES
rush-boards = Vidées : { $boards }
rush-misses = Erreurs : { $misses }
rush-advice = Vide la grille. Peu de coups marchent ! Le premier lance le chrono.
rush-missed = Après ce coup, on ne peut plus la vider.
rush-replay-missed = Après le dernier coup, on ne peut plus le vider.
rush-earlier-miss = Tu l’as déjà ratée. Vide-la !
rush-lost-game = Elle vient d’une de tes parties, et peut être vidée.
rush-time-up = Temps écoulé !
rush-rating = Ta cote sur cet appareil : { $rating }
rush-rating-change = { $rating } ({ $change })
study-title = ERREURS
study-mistake = Après le groupe marqué, impossible de vider. Trouve un meilleur coup.
help-rush = Vide chaque grille en ôtant des groupes d’une couleur. Toutes peuvent l’être, et le coup qui l’empêche est une erreur.
help-rush-clock = Tu as trois minutes. Une erreur coûte 10 secondes. Trois grilles de suite en donnent 5, puis 7, puis 10.
help-rush-rating = Ta cote fixe le départ d’un sprint. Elle est propre à cet appareil et ne te compare à personne. Les erreurs reviennent les jours suivants, comme les fins de parties non vidées.
endless = Sans fin
endless-title = SANS FIN
endless-pitch = Chaque colonne vidée en amène une
endless-advice = Vide une colonne, et celle qui attend à droite entre.
endless-columns = Colonnes : { $columns }
columns-earned = Nouvelles colonnes
next-column = La prochaine colonne, de haut en bas
help-endless = Chaque colonne vidée en fait entrer une pleine à droite. La partie finit quand il n’y a plus de groupe. Pas de chrono.

picture-cat = chat
picture-fish = poisson
picture-butterfly = papillon
picture-duck = canard
picture-frog = grenouille
picture-snail = escargot
picture-penguin = manchot
picture-dog = chien
picture-pig = cochon
picture-rabbit = lapin
picture-elephant = éléphant
picture-owl = hibou
picture-bee = abeille
picture-ladybug = coccinelle
picture-turtle = tortue
picture-crab = crabe
picture-octopus = pieuvre
picture-whale = baleine
picture-giraffe = girafe
picture-cow = vache
picture-panda = panda
picture-monkey = singe
picture-snake = serpent
picture-chicken = poule

picture-apple = pomme
picture-grapes = raisin
picture-ice-cream = glace
picture-mushroom = champignon
picture-banana = banane
picture-carrot = carotte
picture-strawberry = fraise
picture-watermelon = pastèque
picture-cherries = cerises
picture-pear = poire
picture-pineapple = ananas
picture-orange = orange
picture-pizza = pizza
picture-burger = burger
picture-cake = gâteau
picture-cookie = cookie
picture-donut = donut
picture-cheese = fromage
picture-egg = œuf
picture-lollipop = sucette
picture-corn = maïs
picture-broccoli = brocoli
picture-fries = frites
picture-candy = bonbon

picture-car = voiture
picture-boat = bateau
picture-rocket = fusée
picture-train = train
picture-airplane = avion
picture-bus = bus
picture-star = étoile
picture-moon = lune
picture-sun = soleil
picture-rainbow = arc-en-ciel
picture-tree = arbre
picture-flower = fleur
picture-house = maison
picture-key = clé
picture-umbrella = parapluie
picture-heart = cœur
picture-ghost = fantôme
picture-crown = couronne
picture-balloon = ballon
picture-ball = balle
picture-present = cadeau
picture-snowman = bonhomme de neige
picture-clock = horloge
picture-scissors = ciseaux

own-deck-photos = Tes photos
own-deck-words = Tes mots
own-deck-caption = { $name } ({ $pairs })
own-deck-reading = Lecture des photos…
own-deck-skipped = { $reason } Élément ignoré.
own-deck-not-saved = Impossible d’enregistrer le paquet { $name } : { $cause }. Tu peux y jouer jusqu’à la fermeture du jeu.
own-deck-few-photos = { $name } : un paquet demande au moins { $least } photos PNG ou JPEG différentes, et { $count ->
        [0] il n’y en a aucune
       *[other] il n’y en a que { $count }
    }.
own-deck-few-words = { $name } : un paquet demande au moins { $least } lignes comme « chien, dog », et { $count ->
        [0] il n’y en a aucune
       *[other] il n’y en a que { $count }
    }.
own-deck-few-because = { $few } { $reason }
window-photos-title = Choisis un dossier de photos
window-words-title = Choisis un fichier de mots sur deux colonnes
window-no-deck-dialog = Pas de sélecteur de fichiers ici. Dépose un dossier de photos ou un fichier de mots sur la fenêtre.
browser-no-photo-reader = La partie du jeu qui lit les photos n’a pas pu être chargée. Recharge la page et réessaie.

photo-other-format = { $name } n’est ni un PNG ni un JPEG.
photo-is-folder = { $name } est un sous-dossier.
photo-broken = { $name } est endommagé ou tronqué.
photo-unreadable = Impossible de lire { $name } : { $cause }.
photo-many-bytes = { $name } dépasse la limite de { $most } Mio.
photo-many-pixels = { $name } fait { $width } × { $height } et dépasse la limite de { $most } mégapixels.
photo-repeated = { $name } semble identique à { $twin }.
photos-no-room = Un paquet tient { $most } photos : par ordre de nom, { $count ->
        [one] le dernier fichier n’a pas été lu
       *[other] les { $count } derniers fichiers n’ont pas été lus
    }.

words-not-text = { $name } n’est pas un fichier texte. Enregistre les mots en CSV ou en texte brut.
words-other-encoding = { $name } n'est pas en UTF-8, et deviner pourrait fausser des lettres. Choisis son encodage.
words-split-at-spaces = Faute d’autre séparateur, chaque ligne a été coupée à son espace.
words-heading = La ligne { $line } a été prise pour l’en-tête.
words-comment = La ligne { $line } semble un commentaire. Pour l’utiliser, mets son 1er mot entre "guillemets".
words-none = La ligne { $line } n'a pas de mots dans les deux colonnes.
words-other-script = La ligne { $line } utilise l'écriture { $script }, que les cartes ne peuvent pas afficher.
words-other-format = { $name } est du { $format }, pas une liste. Exporte les mots en CSV ou en texte.
words-one-long-line = { $name } a une ligne de plus de 1 Mio.
words-cut = Rien n'a été lu à partir de la ligne { $line }. La limite est de { $most } lignes ou 1 Mio.
words-columns-taken = Seules les colonnes { $first } et { $second } ont été prises.
words-numbering = Les nombres devant les mots sont pris pour une numérotation.
words-no-column = Il n'y a pas de colonne { $column } parmi ces { $count }.
words-same-column = Les deux colonnes doivent être différentes.
words-all-shared = Les paires qui ont un mot en commun comptent pour une.
words-too-many-to-send = Ce paquet est trop grand pour un lien. Envoie plutôt son fichier.
words-link-too-long = Ce lien dépasse la limite de { $most } caractères.
words-link-damaged = Les mots de ce lien sont abîmés ou tronqués. Redemande-le.
photo-similar = { $name } ressemble beaucoup à { $twin }.
word-pair = { $front } - { $back }
words-missed = Ceux-ci reviennent la prochaine fois :
send-deck = Envoyer ces mots
sharing-deck = Des mots à jouer dans Pairfall : { $name } ({ $pairs })
preview-pairs = Paires : { $count }
preview-left-out = Exclus : { $count }
preview-format = Régler
words-no-partner = La ligne { $line } n’a pas de 2e colonne après { $word }.
words-many-columns = La ligne { $line } a { $count } colonnes au lieu de { $usual }.
words-no-glyph = La ligne { $line } a un caractère absent de la police : { $code } ({ $character }).
words-too-long = À la ligne { $line }, { $word } est trop long pour une carte.
words-repeated = La ligne { $line } répète la ligne { $first }.

records-title = RECORDS
smaller = Grilles plus petites
larger = Grilles plus grandes
watch = Revoir
no-records = Termine une partie pour la voir ici.
no-ranked-games = Aucune de tes parties n’est encore classée.
last-played = Dernière
latest-games = Autres parties récentes
record-tiles = { $tiles ->
        [0] Vidée
       *[other] Reste { $tiles }
    }
record-turns = { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
record-hints = indices
record-undo = annulé
board-totals = Jouées : { $played }. Vidées : { $cleared }.
puzzle-totals = Jouées : { $played }. Vidées : { $cleared }. Jours de suite : { $days }. Classement selon la part de la cible atteinte.
memory-totals = Jouées : { $played }. Les parties solo sont classées.

settings-title = RÉGLAGES
language = Langue
sound = Son
sound-on = Oui
sound-muted = Non
volume = Volume
music = Musique
vibration = Vibration
vibration-on = Oui
vibration-off = Non
palette = Palette
palette-default = Normale
palette-high-contrast = Contrastée
palette-handheld = Rétro
motion = Effets
motion-full = Tous
motion-reduced = Réduits
viewing-time = Memory : temps d’un raté
display = Affichage
in-a-window = Fenêtre
fullscreen = Plein écran
scaling = Image
scaling-fit = Étirée
scaling-whole = Pixels entiers
scanlines = Lignes TV
scanlines-off = Non
scanlines-on = Oui

help-title = COMMENT JOUER
mute = Muet
unmute = Avec son
screenshot = Capture
help-groups = Éclate au moins deux blocs voisins de même couleur. Les blocs tombent et les colonnes vides se referment vers la gauche. Les gros groupes valent bien plus :
help-clock = Tu as 5 secondes par coup. Passé ce délai, tu perds 20 points et le chrono repart.
help-classic-end = La partie s’arrête quand il n’y a plus de groupe.
help-classic-keys = R donne une autre grille, L ramène la précédente et P met en pause.
help-ending = Vider la grille rapporte 1000. Un ou deux blocs restants d’une couleur ne coûtent rien ; trois coûtent 1, cinq coûtent 9 et dix coûtent 64.
help-ending-bonus = Vider la grille rapporte 1000. Les blocs restants ne coûtent rien.
help-ending-plain = Seuls les groupes rapportent des points, et les blocs restants ne coûtent rien.
help-coach = La barre montre ton chemin vers les médailles : pleine pour les points gagnés, rayée pour ceux qui attendent sur la grille. Indice donne une idée, puis un coup. Après la partie, Analyse explique tes erreurs.
help-aid = Un indice, un verdict, un recul ou une analyse sont une aide, qui reste liée à cette grille aux essais suivants. Les résultats avec aide sont signalés et ne remplacent jamais les autres.
help-stars = Un niveau a trois objectifs. Chacun vaut une étoile si les précédents sont atteints aussi. Annuler et Rejouer sont gratuits.
help-level-aid = Les étoiles gagnées avec aide ouvrent aussi les niveaux. Aux niveaux 1 à 3, les indices sont gratuits.
help-retry = Cette position vient de ton analyse et a un seul objectif. C’est un entraînement : pas de record, et les indices ne coûtent rien de plus.
help-replay = Fais glisser la barre pour aller à un coup. Continuer à partir de là compte comme une aide.
help-review = Un coup coûte ce qu’il retire au meilleur score que j’ai trouvé. Appuie sur la courbe pour aller à un coup.
help-lessons = Une leçon ne change que quelques coups, puis continue comme toi. Détail compare chaque coup au solveur.
help-puzzle-keys = Les flèches déplacent un curseur, et Entrée éclate son groupe. Tab passe aux boutons.
help-tiles-touch = Appuie pour voir un groupe, glisse pour en changer, relâche pour l’éclater. Glisse hors de la grille pour renoncer. Zoome à deux doigts.
help-cards = Chaque carte a sa jumelle. Retourne deux cartes par tour : une paire est à toi, sinon elles sont recachées.
help-memory-points = En solo, une paire vaut +5 et un raté -1.
help-misses = Après un raté, inutile d’attendre que les cartes se cachent. Si leur nombre est impair, il y a une carte vierge, sans jumelle.
help-opponents = À plusieurs, une paire fait rejouer, et celui qui en a le plus gagne. Un robot ne connaît que les cartes que tu as vues aussi.
help-ladder = Trouver toutes les paires vaut une étoile et ouvre l’échelon suivant. Avec peu de ratés, tu en gagnes jusqu’à trois ; seuls les ratés évitables comptent.
help-words = Une paire a un dos de chaque sorte. Un mot manqué alors que son double a été vu revient à la partie suivante.
help-memory-keys = Les flèches déplacent un curseur, et Entrée retourne sa carte. R lance une autre partie.
help-cards-touch = Sur une grande table, touche pour zoomer et glisse pour te déplacer. Tu peux aussi zoomer à deux doigts.

file-is-newer = { $name } vient d’un Pairfall plus récent : il reste intact et n’est pas mis à jour.
file-is-unreadable = Impossible de lire { $name } : { $cause }. Il reste intact, et l’enregistrement sera retenté.
file-is-damaged = { $name } est endommagé ({ $cause }). Il reste tel quel.
file-is-set-aside = { $name } était endommagé ({ $cause }). Il est gardé sous le nom { $copy }.
file-is-repaired = { $name } était endommagé ({ $cause }). Sa dernière bonne copie est utilisée, et l’original est gardé sous le nom { $copy }.
cannot-save-in = Écriture impossible dans { $place } : { $cause }. Tu peux continuer.
files-are-restored = Des fichiers avaient disparu de { $place }. Ils ont été réécrits.
file-too-large = { $name } dépasse la limite de 80 Mio.
this-browser = ce navigateur
storage-is-full = le stockage est plein
storage-is-denied = l’accès est refusé
folder-is-held = une autre copie du jeu le bloque
folder-is-a-file = { $name } est un fichier, pas un dossier
folder-is-a-dead-link = { $name } est un lien cassé

backup = Données
save-backup = Exporter
restore-backup = Restaurer
move-progress = Transférer la progression
copy-progress = Copier
paste-progress = Coller
progress-copied = Ta progression est copiée, sans les photos. Colle-la dans les Réglages, là où tu la veux.
progress-is-damaged = Cette progression est abîmée ou tronquée. Recopie-la, ou prends une sauvegarde. Rien n’a changé.
pasted-text = Le texte collé
as-an-app = En appli
install = Installer
install-title = GARDE TA PROGRESSION
install-why = Un navigateur peut effacer les données d’un site pour faire de la place. Installé, Pairfall est plus sûr et s’ouvre d’un geste.
install-why-safari = Ce navigateur peut effacer tes étoiles et ta série après une semaine d’absence. Le jeu installé les garde.
install-why-chat-app = Tu joues dans une autre appli, qui peut oublier ta progression. Emporte-la dans ton navigateur.
install-from-menu = Ouvre le menu du navigateur, puis Installer ou Ajouter à l’écran d’accueil.
install-copy = Appuie sur Copier, en bas.
install-on-iphone = Appuie sur Partager dans le navigateur, puis Sur l’écran d’accueil.
install-on-mac = Dans le menu Fichier de Safari, choisis Ajouter au Dock.
install-leave-app = Dans le menu de cette appli, choisis Ouvrir dans le navigateur.
install-paste = Ouvres-y Pairfall et appuie sur Coller. C’est aussi dans les Réglages.
install-arrived = Déjà joué dans le navigateur ? Copies-y ta progression dans les Réglages, et colle-la ici.
backup-restored = La sauvegarde a été fusionnée avec tes données.
backup-is-newer = { $name } vient d’un Pairfall plus récent. Rien n’a été modifié.
backup-is-damaged = { $name } est une sauvegarde endommagée ({ $cause }). Rien n’a été modifié.
bad-link = Ce lien n’ouvre aucune grille : { $cause }.
bad-link-date = { $date } n’est pas une date du type 2026-03-14

browser-no-solver = Le coach n’a pas pu être chargé. Tu peux continuer sans lui.
browser-no-language = Cette langue n’a pas pu être chargée. Vérifie la connexion et réessaie.
browser-no-glyphs = Les caractères de ces mots n'ont pas pu être chargés. Vérifie la connexion.
browser-update-ready = Une nouvelle version est prête. Elle démarrera à la prochaine ouverture du jeu.

page-loading = Chargement…
page-unsupported = Ce navigateur ne peut pas lancer Pairfall. Il faut WebAssembly, qui est ici absent, désactivé ou trop ancien.
page-not-loaded = Pairfall n’a pas pu être chargé. Vérifie la connexion et réessaie.
page-crashed = Pairfall s’est arrêté à cause d’une erreur. Les parties enregistrées et les records sont conservés.
page-reload = Recharger
page-copy-this = Sélectionne ce texte et copie-le.
page-paste-here = Colle dans ce cadre.
page-hold-picture = Garde un doigt sur l’image pour l’enregistrer, ou ouvre le jeu dans ton navigateur.
page-copy = Copier
page-open = Ouvrir
page-close = Fermer

console-instead-of-window = il n’y a pas d’affichage graphique, le Memory se joue donc ici, dans la console
console-welcome = Memory, { $rows } sur { $columns }. Tape deux cartes, comme { "A1 B2" }, ou { "help" }.
console-help =
    Chaque nombre est sur deux cartes. Retourne deux cartes par tour : une paire
    vaut +5 et reste visible, un raté vaut -1 et les cartes sont recachées.
    Les colonnes sont des lettres, les lignes des nombres. Ces tours sont égaux :
    { "    B3 C4     b3,c4     3B; 4C     B 3, C 4     3 2, 4 3" }  (ligne, colonne)
    Ou tape une carte par ligne, pour la voir avant de choisir la seconde.
    Et aussi : { "board" }, { "help" }, { "quit" }.
console-ask-turn = À toi
console-player = Joueur { $number }
console-computer = Joueur { $number } (ordinateur)
console-ask-player = { $player }
console-ask-player-after-miss = { $player }, ou Entrée pour les cacher
console-ask-computer = Entrée fait jouer { $player }
console-whose-turn = Tour : { $player }
console-pairs = Paires : { $pairs }
console-wins = { $player } gagne.
console-draw = Égalité.
console-final-pairs = Score final : { $pairs } (paires)
console-ask-second-card = Seconde carte
console-ask-after-miss = Tour suivant, ou Entrée pour les cacher
console-rows-hidden = lignes { $first }-{ $last } masquées
console-card = { $card } = { $number }
console-blank-card = { $card } = vierge
console-turn = { $first }, { $second } : { $verdict }
console-match = paire
console-no-match = raté
console-score = Score : { $points }
console-finished = Toutes les paires y sont. Tours : { $turns } (mémoire parfaite : { $perfect } en moyenne)
console-avoidable = Ratés évitables : { $misses }
console-stopped = Partie arrêtée. Tours : { $turns }. Paires restantes : { $pairs }
console-final-score = Score final : { $points }
console-mistake = { $label } { $cause }.
console-error = Erreur :
console-line-too-long = cette ligne est trop longue
console-too-many-cards = un tour ne compte que deux cartes
console-not-a-card = { $entry } n’est pas une carte. Tapes-en deux, comme { "B3 C4" }, ou { "help" }
console-off-board = cette carte est hors de la table, qui va de { "A1" } à { $last }
console-face-up = { $card } est déjà retournée
console-same-card = { $card } est deux fois la même carte
console-one-more-card = { $card } est déjà retournée : indique une seule autre carte

window-gpu-failed = La carte graphique ne répond plus : le jeu s’affiche désormais sans elle.
copied = Grille copiée.
cannot-copy = Impossible de copier : { $cause }
nothing-to-paste = Il n’y a aucun texte à coller.
reader-remark = Dans ce texte, { $remark }.
reader-more-remarks = { $count ->
        [one] { $count } autre élément de ce texte a été ignoré ou deviné
       *[other] { $count } autres éléments de ce texte ont été ignorés ou devinés
    }.
moves-need-a-board = Ce sont des coups. Ouvre d’abord leur grille en mode Puzzle, puis ajoute-les.
moves-do-not-fit = Ces coups ne vont pas avec cette grille : { $cause }
not-a-board = Ce n’est pas une grille : { $cause }
window-open-title = Ouvrir une grille ou une sauvegarde
window-no-dialog = Pas de sélecteur de fichiers ici. Dépose un fichier sur la fenêtre, ou colle une grille.
cannot-open = { $name } : { $cause }
window-saved = Enregistré : { $place }
window-saved-with-moves = Enregistré avec ses coups : { $place }
cannot-save = Impossible d’enregistrer : { $cause }

at-line = ligne { $line } : { $cause }
too-many-rows = il faut de 1 à { $most } lignes, pas { $count }
too-many-columns = il faut de 1 à { $most } colonnes, pas { $count }
too-many-colors = il faut de 1 à { $most } couleurs, pas { $count }
not-clearable = une grille de 1 × 1 ne peut pas être vidée, car un coup prend au moins deux blocs
move-off-board = coup { $number } : la case colonne { $column }, ligne { $row } est hors de la grille
move-on-nothing = coup { $number } : il n’y a pas de bloc en colonne { $column }, ligne { $row }
move-on-lone-tile = coup { $number } : le bloc en colonne { $column }, ligne { $row } n’a aucun voisin de sa couleur
input-too-large = les données dépassent la limite de 1 Mio
file-kind-png = une image PNG
file-kind-jpeg = une image JPEG
file-kind-gif = une image GIF
file-kind-pdf = un document PDF
file-kind-zip = un classeur ou une archive zip
file-kind-numpy = un tableau numpy
file-kind-binary = un fichier binaire quelconque
not-text = ce n’est pas du texte, mais { $kind } : enregistre en texte ou en CSV
sgbust-cell-count = cette grille binaire de sgbust demande { $needed ->
        [one] { $needed } case
       *[other] { $needed } cases
    }, pas { $found }
sgbust-size = cette grille binaire de sgbust ne convient pas : { $cause }
sgbust-floating = cette grille binaire de sgbust a un bloc au-dessus d’une case vide
sgbust-least-group = son groupe minimal est de { $least }, mais ici il est de 2
moves-read-as-board = cela ressemble à un fichier de coups, mais a été lu comme une grille à deux colonnes
moves-not-board-because = c’est un fichier de coups, pas une grille (en tant que grille : { $cause })
moves-not-board = c’est un fichier de coups, pas une grille
several-boards = il y a ici { $count } grilles
no-such-board = il n’y a pas de grille n° { $number } ici, sur un total de { $count }
first-of-several = c’est la première de { $count } grilles
neither-id-nor-rows = { $text } n’est ni un ID de partie ni des lignes de blocs
no-file-reader = la partie du jeu qui lit les fichiers n’a pas pu être chargée
id-unknown-note = { $text } dans l’ID n’est ni un barème ni son nombre de couleurs
id-text-skipped = le texte autour de l’ID de partie a été ignoré : { $text }
json-broken = ce JSON est invalide : { $cause }
json-mixed = ce JSON mêle des objets à d’autres valeurs
json-keys-skipped = la clé « { $key } » a été lue, mais pas { $others }
json-no-board = ce JSON n’a pas de clé « board »
json-no-moves = ce JSON n’a pas de clé « moves »
json-codingame = c’est un cas de test de CodinGame
no-board = il n’y a pas de grille ici
json-within = dans « { $key } », { $cause }
json-several-games = ce JSON contient les coups de { $count } parties : donnes-en une seule
link-bad-size = la taille { $text } n’est pas de la forme { $example }
link-too-long = il dépasse la limite de 64 Kio
link-no-seed = il n’a pas de numéro de grille
link-unknown-part = { $text } n’est ni un défi du jour, ni un numéro de grille, ni un ID de partie
link-bad-seed = le numéro de grille { $text } n’est pas un nombre entier
link-unknown-game = aucun jeu ne s’appelle { $text }
link-no-day = ce lien n’indique aucun jour : ajoutes-en un, comme dans #daily=2026-03-14
link-no-board = ce lien ne contient ni ID de partie ni numéro de grille
id-only-seed = cet ID ne contient qu’une graine aléatoire : copie plutôt l’ID complet depuis Game > Specific
id-bad-form = { $text } n’est pas de la forme 15x10c3s2
id-bad-scoring = le barème doit être s1 ou s2, pas s{ $number }
id-bad-color = { $text } n’est pas une couleur de 0 à { $most }
id-value-count = un ID de { $columns }x{ $rows } demande { $needed ->
        [one] { $needed } valeur
       *[other] { $needed } valeurs
    }, pas { $found }
id-floating = le bloc en colonne { $column }, ligne { $row } flotte au-dessus d’une case vide
save-bad-record = ce champ est tronqué ou n’a pas la longueur annoncée
save-lacks-record = la sauvegarde n’a pas de champ { $key }
save-other-game = c’est une sauvegarde de { $text }, pas de Same Game
save-bad-position = la position { $text } ne fait pas partie de celles enregistrées ({ $count })
save-bad-move = le coup { $number } ne correspond pas à un groupe entier
decimal-commas = les virgules ont été lues comme des virgules décimales
no-moves = il n’y a aucun coup ici
moves-table-columns = seuls les champs colonne et ligne de ce tableau ont été lus
moves-line-skipped = { $text } n’est pas un coup et a été ignoré
moves-numbers-skipped = les numéros des coups ont été ignorés
moves-rest-skipped = ce qui suit un coup a été ignoré, ici et plus bas : { $text }
moves-stray-number = { $number } n’est ni un coup ni le nombre des coups qui suivent
moves-count = { $number } a été pris pour le nombre de coups
not-a-move = { $text } n’est pas un coup : écris une colonne et une ligne, comptées à partir de 0
counted-row-first = avec la ligne en premier
counted-from-top = en comptant les lignes depuis le haut
counted-from-one = en comptant à partir de 1
counted-as-usual = en colonne puis ligne, à partir de 0 et depuis le bas
both = { $first } et { $second }
either = { $first }, ou { $second }
move-outside = le coup { $number } est hors de la grille
moves-legal-otherwise = { $cause }. Tous les coups sont valides { $ways }
moves-read-otherwise = les coups sont valides seulement { $way }, et ont été lus ainsi
line-counts-boards = { $text } a été pris pour le nombre de grilles
grid-goes-on = la même grille continue ici, car le nombre de lignes diffère avant et après le blanc
lists-code-skipped = le code autour des listes a été ignoré : { $text }
lists-too-deep = ces listes sont trop profondément imbriquées
lists-stray-bracket = ce { $bracket } ne ferme rien
lists-stray-text = { $text } se trouve entre les lignes
lists-uneven = cette liste n’est pas à la même profondeur que la précédente
lists-unclosed = cette liste n’est jamais fermée
grid-labels-skipped = les étiquettes en début de ligne ont été ignorées
grid-marks-skipped = les signes en début de ligne ont été ignorés
line-holds-rows = { $text } a été lu comme { $count } lignes
line-is-comment = { $text } a la largeur d’une ligne, mais a été pris pour un commentaire
grid-spaces-empty = les espaces ont été lus comme des cases vides
grid-too-tall = une grille a au plus { $most } lignes
line-is-no-row = { $text } n’est pas une ligne de blocs et a été ignoré
line-labels-columns = { $text } nomme les colonnes et a été ignoré
line-is-size = { $text } a été pris pour la taille
line-is-heading = { $text } a été pris pour un en-tête
line-skipped = { $text } a été ignoré
line-may-be-heading = { $text } a été lu comme une ligne de blocs, mais pourrait être un en-tête
line-may-be-size = { $text } pourrait être la taille ou la ligne du haut
column-may-be-labels = la première colonne a été lue comme des blocs, mais pourrait nommer les lignes
column-is-labels = la première colonne a été prise pour des étiquettes
grid-other-size = la taille { $text } ne correspond pas à ce qui suit : { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } de { $columns }
not-a-tile = { $text } n’est pas un bloc : utilise un chiffre, une lettre, ou . pour une case vide
tile-is-undecoded = un bloc utilise un encodage difficile à identifier : enregistre le fichier en UTF-8
grid-odd-row = cette ligne a une largeur de { $width }, contre { $usual } pour les autres
grid-many-colors = la grille a plus de { $most } couleurs
symbol-is-empty = { $text } a été lu comme une case vide
symbol-is-color = { $text } a été lu comme une couleur
symbol-may-be-empty = { $text } a été lu comme une couleur, mais ne figure qu’au-dessus ou à droite des autres blocs
symbol-is-one-tile = { $text } a été lu comme un seul bloc
grid-column-closed = la colonne vide en position { $column } a été refermée
grid-floating = le bloc en position { $column } flotte au-dessus d’une case vide
code-is-newer = le code de partage vient d’un Pairfall plus récent
code-is-damaged = le code de partage est mal saisi ou tronqué
code-bad-size = le code de partage ne contient pas de taille de grille valide : { $cause }
code-bad-tiles = le code de partage contient des blocs qui ne vont pas avec sa grille
code-bad-score = le code de partage contient un score impossible sur sa grille
code-bad-number = le code de partage contient un nombre de plus de 64 bits
code-bad-date = le code de partage contient une date qui n’existe pas
file-has-no-deck = il ne contient aucun paquet
file-is-not-unicode = ce n’est pas de l’UTF-8
file-is-not-plain = ce n’est pas un simple fichier de 80 Mio au plus
file-has-impossible-game = aucune partie ne peut en arriver là
high-score-many-lines = il y a plus d’une ligne
not-a-score = { $text } n’est pas un score
