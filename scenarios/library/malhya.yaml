# yaml-language-server: $schema=../schemas/library.json
# Heroes and enemies for Malhya. A scenario takes them in with `libraries: library/malhya.yaml`.
format: 1

items:
  potion:
    name: {en: Healing potion, fr: Potion de soin}
    icon: health-potion
    heals: 3

profiles:
  # Her sword and shield carry the three attack rows and the three defence rows of the original prototype.
  maelle:
    name: Maëlle
    role: {en: Scholar and duellist, fr: Érudite et duelliste}
    icon: woman-elf-face
    life: 7
    initiative: 4
    action_points: 7
    traits: {dexterity: 4, knowledge: 6}
    weapon:
      name: {en: Sword, fr: Épée}
      dice: [red, yellow]
      rows:
        - {name: {en: Cut, fr: Taille}, cost: 3, damage: 1}
        - {name: {en: Feint, fr: Feinte}, cost: 3, needs: {dexterity: 4}, special: remove_die}
        - {name: {en: Flurry, fr: Assaut}, cost: 4, needs: {knowledge: 6}, dice: [yellow, red]}
    armour:
      name: {en: Buckler, fr: Bocle}
      melee: [blue, blue]
      ranged: [black]
      rows:
        - {name: {en: Guard, fr: Garde}, cost: 0}
        - {name: {en: Parry, fr: Parade}, cost: 1, needs: {dexterity: 4}, special: shield}
        - {name: {en: Foresee, fr: Anticipation}, cost: 1, needs: {knowledge: 6}, special: cancel_special}

  aldric:
    name: Aldric
    role: {en: Fallen knight, fr: Chevalier déchu}
    icon: visored-helm
    stealth: {loud: true}
    life: 9
    initiative: 3
    action_points: 7
    traits: {strength: 5, dexterity: 2}
    weapon:
      name: {en: War hammer, fr: Marteau d’armes}
      dice: [red, yellow]
      special: damage
      rows:
        - {name: {en: Swing, fr: Revers}, cost: 3, dice: [red]}
        - {name: {en: Batter, fr: Percée}, cost: 4, needs: {strength: 4}, hits: 2, special: remove_die}
        - {name: {en: Crush, fr: Fracas}, cost: 4, needs: {strength: 5}, damage: 3}
    armour:
      name: {en: Plate and shield, fr: Harnois et écu}
      melee: [blue, blue]
      ranged: [black]
      rows:
        - {name: {en: Stand, fr: Aplomb}, cost: 0}
        - {name: {en: Brace, fr: Rempart}, cost: 1, needs: {strength: 4}, melee: [blue, blue]}
        - {name: {en: Take cover, fr: Abri}, cost: 1, needs: {strength: 5}, ranged: [black, black]}

  ysoline:
    name: Ysoline
    role: {en: Thief and archer, fr: Voleuse et archère}
    icon: hood
    stealth: {action_points: 7}
    life: 6
    initiative: 7
    action_points: 7
    traits: {dexterity: 6, knowledge: 3}
    weapon:
      name: {en: Short bow, fr: Arc court}
      kind: ranged
      range: 7
      dice: [green, green]
      rows:
        - {name: {en: Shoot, fr: Tir}, cost: 3, damage: 1}
        - {name: {en: Pierce, fr: Perce}, cost: 4, needs: {dexterity: 4}, damage: 3}
        - {name: {en: Aim, fr: Visée}, cost: 4, needs: {dexterity: 6}, dice: [green], damage: 1}
    armour:
      name: {en: Leathers, fr: Cuir souple}
      melee: [blue]
      ranged: [black, black]
      rows:
        - {name: {en: Duck, fr: Retrait}, cost: 0}
        - {name: {en: Sidestep, fr: Écart}, cost: 1, needs: {dexterity: 4}, melee: [blue, blue]}
        - {name: {en: Tumble, fr: Roulade}, cost: 1, needs: {dexterity: 6}, ranged: [black], special: cancel_attack}

  eloi:
    name: Éloi
    role: {en: Wandering friar, fr: Frère errant}
    icon: monk-face
    carries: potion
    life: 6
    initiative: 5
    action_points: 7
    traits: {strength: 3, knowledge: 5}
    ability: {stun_on_hits: 4}
    weapon:
      name: {en: Iron-shod staff, fr: Bâton ferré}
      dice: [red, yellow]
      special: hit
      rows:
        - {name: {en: Rap, fr: Pointe}, cost: 2}
        - {name: {en: Whirl, fr: Moulinet}, cost: 3, needs: {strength: 3}, hits: 2}
        - {name: {en: Smite, fr: Semonce}, cost: 4, needs: {knowledge: 5}, damage: 3}
    armour:
      name: {en: Thick habit, fr: Robe de bure}
      melee: [blue]
      ranged: [black]
      rows:
        - {name: {en: Endure, fr: Patience}, cost: 0}
        - {name: {en: Fend off, fr: Barrage}, cost: 1, needs: {strength: 3}, melee: [blue, blue]}
        - {name: {en: Pray, fr: Prière}, cost: 1, needs: {knowledge: 5}, ranged: [black], special: cancel_attack}

  # The enemy card of the original prototype.
  guard:
    name: {en: Guard, fr: Garde}
    role: {en: Man-at-arms, fr: Homme d’armes}
    icon: barbute
    life: 2
    initiative: 5
    move: 5
    ability: {stun_on_hits: 3}
    weapon: {name: {en: Cudgel, fr: Gourdin}, dice: [red, yellow], special: hit}
    armour: {melee: [blue], ranged: [black], special: shield}

  crossbowman:
    name: {en: Crossbowman, fr: Arbalétrier}
    role: {en: Keen-eyed watchman, fr: Guetteur à l’œil vif}
    icon: crossbow
    colour: "#a8521c"
    stealth: {sight: 6}
    life: 3
    initiative: 6
    move: 4
    weapon: {name: {en: Crossbow, fr: Arbalète}, kind: ranged, range: 6, dice: [green, green, green], special: [hit, damage]}
    armour: {melee: [blue], ranged: [black, black], special: shield}

  zealot:
    name: {en: Zealot, fr: Zélote}
    role: {en: Unarmoured and fearless, fr: Sans armure et sans peur}
    icon: flail
    colour: "#8c2a4a"
    stealth: {sight: 4}
    life: 5
    initiative: 6
    move: 6
    weapon: {name: {en: Flail, fr: Fléau}, dice: [red, red, red, yellow], special: [hit, damage]}

  warden:
    name: {en: Warden, fr: Connétable}
    role: {en: Champion of the abbey, fr: Champion de l’abbaye}
    icon: black-knight-helm
    colour: "#5c2a8c"
    stealth: {elite: true}
    life: 6
    initiative: 4
    move: 5
    ability: {stun_on_hits: 4}
    weapon: {name: {en: Greatsword, fr: Espadon}, dice: [red, red, red, yellow, yellow], special: hit}
    armour: {melee: [blue, blue, blue], ranged: [black, black], special: shield}
