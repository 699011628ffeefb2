# yaml-language-server: $schema=../schemas/library.json
# Two companies for Hell Dorado. A scenario takes them in with `libraries: library/hell-dorado.yaml`.
# One of each of a company's seven profiles comes to 200 points.
format: 1

profiles:
  # The Lantern Company: living mercenaries. Armour, gunpowder and orders, but slow feet.
  captain:
    name: {en: Captain Ysabeau, fr: Capitaine Ysabeau}
    role: {en: Leads from the front, fr: Commande en première ligne}
    icon: knight-banner
    company: &lantern {en: The Lantern Company, fr: La Compagnie de la Lanterne}
    points: 42
    life: 14
    move: 4
    combat: 5
    shooting: 3
    defence: 4
    protection: 2
    command: 3
    keywords: [living]
    weapons:
      - name: {en: Sidesword, fr: Épée de côté}
        damage_types: [slashing, piercing]
        power: [3, 4, 6, 8, 10]
      - name: {en: Wheellock pistol, fr: Pistolet à rouet}
        category: shot
        damage_types: [piercing]
        range: 3
        range_limit: 3
        power: [4, 5, 7, 8, 10]
        abilities: {reload: true}
    orders:
      - {name: {en: On your feet, fr: Debout}, cost: 1, range: 6, rallies: true}

  halberdier:
    name: {en: Halberdier, fr: Hallebardier}
    role: {en: Holds the line, fr: Tient la ligne}
    icon: pikeman
    company: *lantern
    points: 20
    life: 12
    move: 4
    combat: 4
    defence: 3
    protection: 2
    keywords: [living]
    stealth: {loud: true}
    weapons:
      - name: {en: Halberd, fr: Hallebarde}
        damage_types: [slashing, piercing]
        power: [3, 4, {damage: 5, state: knocked_down}, 8, 10]
        abilities: {bane: {beast: 2}}

  arquebusier:
    name: {en: Arquebusier, fr: Arquebusier}
    role: {en: One heavy shot, fr: "Un seul coup, mais lourd"}
    icon: musket
    company: *lantern
    points: 24
    life: 10
    move: 4
    combat: 2
    shooting: 5
    defence: 3
    protection: 1
    keywords: [living]
    weapons:
      - name: {en: Arquebus, fr: Arquebuse}
        category: shot
        damage_types: [piercing]
        range: 6
        range_limit: "*"
        power: [4, 6, 7, 9, 11]
        abilities: {ignores_protection: 2, reload: true}
      - name: {en: Gun butt, fr: Crosse}
        damage_types: [blunt]
        power: [2, 3, {damage: 4, state: stunned, turns: 1}, 5, 6]

  scout:
    name: {en: Scout, fr: Éclaireuse}
    role: {en: Unseen from afar, fr: Invisible de loin}
    icon: crossbow
    company: *lantern
    points: 24
    life: 9
    move: 5
    combat: 3
    shooting: 3
    defence: 4
    keywords: [living]
    stealth: {action_points: 7}
    abilities: {untargetable_beyond: 8}
    weapons:
      - name: {en: Light crossbow, fr: Arbalète légère}
        category: shot
        damage_types: [piercing]
        range: 5
        range_limit: 3
        power: [2, 4, {damage: 5, state: pain, turns: 2}, 7, 8]
      - name: {en: Dirk, fr: Dague}
        damage_types: [piercing]
        power: [2, 3, 4, 6, 8]

  petardier:
    name: {en: Petardier, fr: Pétardier}
    role: {en: "Throws powder, roughly", fr: Lance sa poudre au jugé}
    icon: grenade
    company: *lantern
    points: 26
    life: 9
    move: 4
    combat: 2
    shooting: 4
    defence: 3
    protection: 1
    keywords: [living]
    weapons:
      - name: {en: Powder pot, fr: Pot à feu}
        category: blast
        damage_types: [blunt, fire]
        range: 4
        range_limit: 3
        precision: 4
        power: [2, 3, 5, {damage: 6, state: stunned, turns: 1}, {damage: 8, state: knocked_down}]
        abilities: {reload: true}
      - name: {en: Hatchet, fr: Hachette}
        damage_types: [slashing]
        power: [2, 3, 5, 6, 7]

  almoner:
    name: {en: Almoner, fr: Aumônier}
    role: {en: Prays and stitches, fr: Prie et recoud}
    icon: plague-doctor-profile
    company: *lantern
    points: 24
    life: 10
    move: 4
    combat: 3
    defence: 3
    protection: 1
    command: 2
    keywords: [living]
    abilities: {resists: {mystic: 2}}
    weapons:
      - name: {en: Censer, fr: Encensoir}
        damage_types: [blunt]
        power: [1, {damage: 2, state: stunned, turns: 1}, 4, 5, 7]
        abilities: {bane: {demon: 2}}
    orders:
      - {name: {en: Stitch up, fr: Recoudre}, cost: 2, range: 2, heals: 4}
      - name: {en: Anathema, fr: Anathème}
        cost: 2
        range: 6
        direct: {damage: 2, precision: 5, damage_type: mystic}

  walking-furnace:
    name: {en: Walking Furnace, fr: Fournaise ambulante}
    role: {en: Iron and embers, fr: De fer et de braise}
    icon: metal-golem-head
    size: 2
    company: *lantern
    points: 40
    life: 18
    move: 3
    combat: 3
    shooting: 4
    defence: 2
    protection: 3
    keywords: [construct]
    stealth: {action_points: 5, loud: true, elite: true}
    abilities: {resists: {fire: 3}}
    weapons:
      - name: {en: Iron fists, fr: Poings de fer}
        damage_types: [blunt]
        power: [3, 5, 7, {damage: 8, state: knocked_down}, 11]
      - name: {en: Open the grate, fr: Ouvrir la grille}
        category: cone
        damage_types: [fire]
        precision: 4
        power: [1, 3, 4, {damage: 5, state: pain, turns: 1}, 7]

  # The Cinder Court: demons and their debtors. Fast and fierce, with little armour.
  margravine:
    name: {en: The Margravine, fr: La Margrave}
    role: {en: Collects what is owed, fr: Vient chercher son dû}
    icon: devil-mask
    company: &court {en: The Cinder Court, fr: La Cour des Cendres}
    points: 46
    life: 14
    move: 5
    combat: 6
    defence: 4
    protection: 1
    command: 3
    keywords: [demon]
    stealth: {sight: 6, elite: true}
    abilities: {resists: {fire: 2}}
    weapons:
      - name: {en: Barbed chain, fr: Chaîne barbelée}
        damage_types: [slashing]
        power: [2, {damage: 4, state: pain, turns: 2}, 6, 7, 9]
      - name: {en: Sceptre, fr: Sceptre}
        damage_types: [blunt, mystic]
        power: [1, 2, 4, {damage: 5, state: stunned, turns: 2}, 7]
        abilities: {ignores_protection: 3}
    orders:
      - name: {en: Call in the debt, fr: Réclamer la dette}
        cost: 3
        range: 6
        direct: {damage: 2, precision: 4, damage_type: mystic}

  debtor:
    name: {en: Debtor, fr: Débiteur}
    role: {en: Has nothing left to lose, fr: N’a plus rien à perdre}
    icon: horned-skull
    company: *court
    points: 18
    life: 12
    move: 5
    combat: 4
    defence: 3
    protection: 1
    keywords: [damned]
    weapons:
      - name: {en: Cleaver, fr: Couperet}
        damage_types: [slashing]
        power: [3, 4, 6, 8, 10]

  slag-hound:
    name: {en: Slag Hound, fr: Molosse de scorie}
    role: {en: Charges too fast to answer, fr: Charge sans laisser riposter}
    icon: hound
    company: *court
    points: 24
    life: 10
    move: 6
    combat: 4
    defence: 4
    keywords: [demon, beast]
    stealth: {pace: 5}
    abilities: {charges_without_riposte: true, resists: {fire: 2}}
    weapons:
      - name: {en: Jaws, fr: Crocs}
        damage_types: [piercing]
        power: [2, 4, 5, {damage: 6, state: knocked_down}, 9]

  spark-imp:
    name: {en: Spark Imp, fr: Diablotin d’escarbille}
    role: {en: Small and spiteful, fr: Petit et teigneux}
    icon: imp-laugh
    company: *court
    points: 20
    life: 7
    move: 6
    combat: 2
    shooting: 4
    defence: 5
    keywords: [demon]
    stealth: {sight: 6}
    weapons:
      - name: {en: Hot coals, fr: Charbons ardents}
        category: shot
        damage_types: [fire]
        range: 4
        range_limit: 3
        power: [2, 3, {damage: 5, state: pain, turns: 1}, 6, 8]
      - name: {en: Claws, fr: Griffes}
        damage_types: [slashing]
        power: [2, 3, 4, 5, 6]

  mourner:
    name: {en: Mourner, fr: Pleureuse}
    role: {en: All voice and no body, fr: Une voix sans corps}
    icon: spectre
    company: *court
    points: 26
    life: 9
    move: 5
    shooting: 5
    defence: 4
    command: 2
    keywords: [damned]
    abilities: {untargetable_beyond: 6, resists: {piercing: 1}}
    weapons:
      - name: {en: Keening, fr: Lamentation}
        category: cone
        damage_types: [mystic]
        precision: 4
        power: [1, 2, 3, {damage: 4, state: stunned, turns: 1}, {damage: 5, state: stunned, turns: 2}]
        abilities: {ignores_protection: 2, bane: {living: 1}}
    orders:
      - {name: {en: No rest yet, fr: Pas de repos}, cost: 2, range: 5, heals: 2, rallies: true}

  pitch-toad:
    name: {en: Pitch Toad, fr: Crapaud de poix}
    role: {en: Spits a long way, fr: Crache très loin}
    icon: toad-teeth
    company: *court
    points: 26
    life: 10
    move: 4
    combat: 2
    shooting: 3
    defence: 3
    protection: 1
    keywords: [demon, beast]
    weapons:
      - name: {en: Boiling pitch, fr: Poix bouillante}
        category: blast
        damage_types: [fire]
        range: 5
        range_limit: 3
        precision: 4
        power: [2, 3, {damage: 4, state: pain, turns: 1}, 6, 7]
      - name: {en: Tongue, fr: Langue}
        damage_types: [blunt]
        power: [2, 3, {damage: 4, state: knocked_down}, 5, 6]

  bailiff:
    name: {en: Bailiff, fr: Huissier}
    role: {en: Knocks only once, fr: Ne frappe qu’une fois}
    icon: ogre
    size: 2
    company: *court
    points: 40
    life: 20
    move: 4
    combat: 5
    defence: 3
    protection: 2
    keywords: [demon]
    stealth: {sight: 4, elite: true}
    weapons:
      - name: {en: Door knocker, fr: Heurtoir}
        damage_types: [blunt]
        power: [3, 5, 7, {damage: 8, state: knocked_down}, {damage: 11, state: stunned, turns: 1}]
        abilities: {bane: {construct: 2}}
