# A prototype with no rule system: the file holds the whole box, and the players apply the briefing by hand.
format: 1
system: none
map: ../maps/crossroads.tmx

title: {en: The Last Lantern, fr: La Dernière Lanterne}
summary:
  en: A designer’s own game, played by hand. Light three embers round the tomb in six rounds.
  fr: Un prototype, joué à la main. Allumez trois braises autour du tombeau en six tours.
briefing:
  en: |-
    The bearers win as soon as three embers burn beside the tomb. The shades win when round 6 ends.
    On its turn, a figure walks up to its Move, then rolls the dice of one of its notes. Instead of rolling, a bearer may spend 1 oil to lay an ember, and a shade may put out an ember next to it.
    Each flame or claw takes 1 life from the target. An oil gives back 1 oil, and a moon gives the Widow 1 dread. A spark draws a relic, and an eye an omen: play one at any time, by discarding it.
    No shade enters a ward. A bearer who enters a web stops there.
  fr: |-
    Les porteurs gagnent dès que trois braises brûlent près du tombeau. Les ombres gagnent à la fin du tour 6.
    À son tour, une figurine marche au plus de son Mouvement, puis lance les dés de l’une de ses notes. Au lieu de lancer, un porteur peut dépenser 1 huile pour poser une braise, et une ombre peut éteindre une braise voisine.
    Chaque flamme ou griffe ôte 1 vie à la cible. Une huile rend 1 huile, et une lune donne 1 effroi à la Veuve. Une étincelle fait piocher une relique, et un œil un présage : jouez-les quand vous voulez, en les défaussant.
    Aucune ombre n’entre sur un sceau. Un porteur qui entre dans une toile s’y arrête.
minutes: 15

counters:
  life: {name: {en: Life, fr: Vie}, icon: hearts, vital: yes, text: {en: "At 0, the figure falls.", fr: "À 0, la figurine tombe."}}
  oil: {name: {en: Oil, fr: Huile}, icon: water-drop, text: {en: It pays for embers and beams., fr: Elle paie braises et faisceaux.}}
  dread: {name: {en: Dread, fr: Effroi}, icon: moon, starts: empty, text: {en: It pays for wails., fr: Il paie les plaintes.}}
stats:
  move: {name: {en: Move, fr: Mouvement}, icon: walking-boot, text: {en: Squares in a turn., fr: Cases par tour.}}

dice:
  lantern:
    name: {en: Lantern, fr: Lanterne}
    colour: "#f3e3b8"
    faces:
      - &flame {name: {en: Flame, fr: Flamme}, icon: flame, image: art/faces/flame.png}
      - *flame
      - {<<: *flame, times: 2, image: art/faces/two-flames.png}
      - {name: {en: Spark, fr: Étincelle}, icon: sun, image: art/faces/spark.png}
      - {name: {en: Oil, fr: Huile}, icon: water-drop, image: art/faces/oil.png}
      - blank
  shade:
    name: {en: Shade, fr: Ombre}
    colour: "#3b2a6e"
    faces:
      - &claw {name: {en: Claw, fr: Griffe}, icon: triple-claws, image: art/faces/claw.png}
      - *claw
      - *claw
      - {name: {en: Eye, fr: Œil}, icon: semi-closed-eye, image: art/faces/eye.png}
      - {name: {en: Moon, fr: Lune}, icon: moon, image: art/faces/moon.png}
      - blank

decks:
  relics:
    name: {en: Relics, fr: Reliques}
    icon: old-lantern
    colour: "#a8681c"
    cards:
      - {name: {en: Flask, fr: Fiole}, icon: health-potion, copies: 2, text: {en: Regain 2 oil., fr: Regagnez 2 huiles.}}
      - {name: {en: Salt, fr: Sel}, icon: pentacle, copies: 2, text: {en: Lay a ward beside a bearer., fr: Posez un sceau près d’un porteur.}}
      - {name: {en: Bell, fr: Cloche}, icon: ringing-bell, text: {en: Push a shade back 3 squares., fr: Repoussez une ombre de 3 cases.}}
      - {name: {en: Candle, fr: Cierge}, icon: candle-flame, copies: 3, text: {en: Roll one more die., fr: Lancez un dé de plus.}}
  omens:
    name: {en: Omens, fr: Présages}
    icon: moon
    colour: "#4a3590"
    cards:
      - {name: {en: Draught, fr: Courant d’air}, icon: tornado, copies: 2, text: {en: A bearer loses 1 oil., fr: Un porteur perd 1 huile.}}
      - {name: {en: Cobweb, fr: Toile}, icon: spider-web, copies: 3, text: {en: Lay a web on any free square., fr: Posez une toile sur une case libre.}}
      - {name: {en: Return, fr: Retour}, icon: ghost, copies: 2, text: {en: A fallen wisp rises with 1 life., fr: Un follet tombé revient avec 1 vie.}}
      - {name: {en: Eclipse, fr: Éclipse}, icon: sight-disabled, text: {en: Put out any ember., fr: Éteignez une braise au choix.}}

tokens:
  ember: {name: {en: Ember, fr: Braise}, icon: flame, colour: "#d0601c"}
  ward: {name: {en: Ward, fr: Sceau}, icon: pentacle, colour: "#2a6cc0"}
  web: {name: {en: Web, fr: Toile}, icon: spider-web, colour: "#5a5470"}

templates:
  beam: {name: {en: Beam, fr: Faisceau}, shape: cone, size: 5}
  wail: {name: {en: Wail, fr: Plainte}, shape: blast, size: 1.5}

profiles:
  ombeline:
    name: Ombeline
    role: {en: Lamplighter, fr: Allumeuse de réverbères}
    icon: old-lantern
    initiative: 6
    counters: {life: 4, oil: 4}
    stats: {move: 4}
    notes:
      - name: {en: Beam, fr: Faisceau}
        icon: lantern-flame
        text: {en: "1 oil: strike every shade under the beam.", fr: "1 huile : frappe les ombres sous le faisceau."}
        dice: [lantern, lantern]
  gaspard:
    name: Gaspard
    role: {en: Sexton, fr: Sacristain}
    icon: monk-face
    initiative: 3
    counters: {life: 6, oil: 2}
    stats: {move: 3}
    notes:
      - name: {en: Censer, fr: Encensoir}
        icon: flail
        text: {en: Strike a shade in contact., fr: Frappe une ombre au contact.}
        dice: [lantern, lantern, lantern]
  widow:
    name: {en: The Widow, fr: La Veuve}
    role: {en: Keeper of the tomb, fr: Gardienne du tombeau}
    icon: spectre
    colour: "#5b3aa8"
    initiative: 4
    counters: {life: 7, dread: 3}
    stats: {move: 3}
    notes:
      - name: {en: Grasp, fr: Étreinte}
        icon: triple-claws
        text: {en: Strike a bearer in contact., fr: Frappe un porteur au contact.}
        dice: [shade, shade, shade]
      - name: {en: Wail, fr: Plainte}
        icon: sound-waves
        text: {en: "1 dread: lay it in sight, and deviate it by 1.", fr: "1 effroi : posez-la en vue, déviez-la de 1."}
        dice: [shade, shade]
  wisp:
    name: {en: Wisp, fr: Follet}
    role: {en: Restless soul, fr: Âme en peine}
    icon: ghost
    initiative: 5
    counters: {life: 2}
    stats: {move: 5}
    notes:
      - name: {en: Chill, fr: Frisson}
        icon: triple-claws
        text: {en: Strike a bearer in contact., fr: Frappe un porteur au contact.}
        dice: [shade]

sides:
  bearers:
    name: {en: Bearers, fr: Porteurs}
    figures:
      - {profile: ombeline, at: [7, 9], facing: north}
      - {profile: gaspard, at: [8, 9], facing: north}
  shades:
    name: {en: Shades, fr: Ombres}
    figures:
      - {profile: widow, at: [8, 3]}
      - {profile: wisp, at: [5, 5], facing: south_east}
      - {profile: wisp, at: [10, 5], facing: south_west}
