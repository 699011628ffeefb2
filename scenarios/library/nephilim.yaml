# yaml-language-server: $schema=../schemas/library.json
# Three companies for Nephilim Légende. A scenario takes them in with `libraries: library/nephilim.yaml`.
# One of each of the Nephilim comes to 200 points, and so does one of each of the Order's profiles.
format: 1

profiles:
  # The Vigil: four Nephilim, one for each way to fight.
  ember:
    name: {en: Azrak, fr: Azrak}
    role: {en: Fire in a fencer’s body, fr: Le Feu dans un corps d’escrimeur}
    icon: fire-silhouette
    company: &vigil {en: The Vigil, fr: La Veille}
    points: 55
    kind: nephilim
    skill: 4
    ranged_skill: 3
    ka: {fire: 6, water: 3, air: 2, earth: 4, moon: 1}
    sapience: 1
    armour: leather
    weapon: {name: {en: Sabre, fr: Sabre}, model: sword}
    spare_weapons:
      - {name: {en: Throwing axes, fr: Haches de lancer}, model: throwing_axe, range: 6, magazine: 3}
    spells:
      - {name: {en: Cinder lash, fr: Fouet de braise}, skill: 2, element: fire, range: 12, physical: 5}

  gale:
    name: {en: Ysolde, fr: Ysolde}
    role: {en: Air and a steady hand, fr: L’Air et une main sûre}
    icon: spy
    company: *vigil
    points: 50
    stealth: {action_points: 7}
    kind: nephilim
    skill: 3
    ranged_skill: 4
    ka: {fire: 2, water: 4, air: 6, earth: 2, moon: 3}
    sapience: 2
    weapon: {name: {en: Pistol, fr: Pistolet}, model: handgun, ammunition: jacketed, range: 12, magazine: 6}
    spare_weapons:
      - {name: {en: Stiletto, fr: Stylet}, model: dagger}
      - name: {en: Dart gun, fr: Pistolet à seringue}
        kind: bow
        damage: 4
        range: 8
        magazine: 1
        non_lethal: {effect: sleep, rounds: 3}

  cairn:
    name: {en: Bram, fr: Bram}
    role: {en: Earth that shields and mends, fr: La Terre qui abrite et soigne}
    icon: golem-head
    company: *vigil
    points: 50
    stealth: {loud: true}
    kind: nephilim
    skill: 5
    first_aid: 2
    ka: {fire: 4, water: 3, air: 1, earth: 6, moon: 2}
    sapience: 1
    armour: vest
    makeshift_shield: true
    weapon: {name: {en: Sledgehammer, fr: Masse}, model: war_hammer}
    spells:
      - {name: {en: Skin of slate, fr: Peau d’ardoise}, skill: 3, element: earth, range: 6, ward: 2, rounds: 4}

  selene:
    name: {en: Nocturne, fr: Nocturne}
    role: {en: Moon and sorcery, fr: La Lune et ses sortilèges}
    icon: moon
    company: *vigil
    points: 45
    kind: nephilim
    skill: 3
    ka: {fire: 1, water: 4, air: 3, earth: 2, moon: 7}
    sapience: 2
    weapon: {name: {en: Silver knife, fr: Couteau d’argent}, model: dagger, poison: {virulence: 3, duration: 3}}
    spells:
      - {name: {en: Cold light, fr: Lumière froide}, skill: 2, element: moon, range: 14, magical: 4}
      - {name: {en: Waking dream, fr: Songe éveillé}, skill: 2, element: moon, range: 14, penalty: 3, rounds: 2}
      - name: {en: Call the pale hound, fr: Appel du limier pâle}
        skill: 2
        element: moon
        preparation: 2
        summons: {name: {en: Pale hound, fr: Limier pâle}, degree: 6, damage: 3, boxes: [2, 3, 4]}

  # The night watch of a museum.
  watchman:
    name: {en: Watchman, fr: Veilleur}
    role: {en: Stun gun and truncheon, fr: Taser et matraque}
    icon: police-officer-head
    company: &watch {en: The Night Watch, fr: La Ronde de nuit}
    points: 10
    threat: 5
    ka: {sun: 3}
    consequences: [minor]
    weapon:
      name: {en: Stun gun, fr: Taser}
      kind: bow
      damage: 4
      range: 4
      magazine: 1
      non_lethal: {effect: stun, rounds: 1}
    spare_weapons:
      - {name: {en: Truncheon, fr: Matraque}, damage: 2}

  armed_guard:
    name: {en: Armed guard, fr: Vigile armé}
    role: {en: Aims before he fires, fr: Vise avant de tirer}
    icon: pistol-gun
    company: *watch
    points: 18
    threat: 7
    ka: {sun: 3}
    armour: leather
    consequences: [minor, serious]
    weapon: {name: {en: Service pistol, fr: Pistolet de service}, model: handgun, ammunition: hollow_point, range: 12, magazine: 6}

  guard_dog:
    name: {en: Guard dog, fr: Chien de garde}
    role: {en: Fast and low, fr: Rapide et bas sur pattes}
    icon: hound
    company: *watch
    points: 10
    stealth: {sight: 4}
    kind: creature
    threat: 5
    ka: {sun: 7}
    target_size: -2
    boxes: [1, 2]
    consequences: [minor]
    weapon: {name: {en: Fangs, fr: Crocs}, model: claws}

  curator:
    name: {en: The Curator, fr: Le Conservateur}
    role: {en: Initiate with an orichalcum blade, fr: Initié à la lame d’orichalque}
    icon: templar-eye
    company: *watch
    points: 45
    stealth: {elite: true}
    kind: initiate
    threat: 7
    ka: {sun: 3}
    armour: leather
    weapon: {name: {en: Orichalcum blade, fr: Lame d’orichalque}, model: sword, orichalcum: 5}

  # The Order of the Black Anvil: a secret society that hunts Nephilim.
  commander:
    name: {en: Vasseur, fr: Vasseur}
    role: {en: Commander with an orichalcum sword, fr: Commandeur à l’épée d’orichalque}
    icon: templar-shield
    company: &anvil {en: The Black Anvil, fr: L’Enclume noire}
    points: 55
    kind: initiate
    threat: 6
    ka: {sun: 2}
    armour: leather
    shield: true
    weapon: {name: {en: Orichalcum sword, fr: Épée d’orichalque}, model: sword, orichalcum: 5}

  rifleman:
    name: {en: Rifleman, fr: Fusilier}
    role: {en: Bursts that spare nobody, fr: Des rafales qui n’épargnent personne}
    icon: rifle
    company: *anvil
    points: 40
    threat: 5
    ka: {sun: 3}
    armour: combat_suit
    consequences: [minor, serious]
    weapon:
      name: {en: Assault carbine, fr: Carabine d’assaut}
      model: long_gun
      damage: 2  # Its misses hit bystanders in full: with a long gun's 4, one volley decides the fight.
      ammunition: assault_rifle
      range: 20
      magazine: 20
      fastest_rate: continuous_burst

  breacher:
    name: {en: Breacher, fr: Enfonceur}
    role: {en: Deadly at short range, fr: Mortel à courte portée}
    icon: sawed-off-shotgun
    company: *anvil
    points: 30
    threat: 6
    ka: {sun: 3}
    armour: leather
    consequences: [minor, serious]
    weapon: {name: {en: Shotgun, fr: Fusil de chasse}, model: long_gun, ammunition: shotshell, range: 8, magazine: 2}
    spare_weapons:
      - {name: {en: Machete, fr: Machette}, model: machete}

  poisoner:
    name: {en: Sister Aconite, fr: Sœur Aconit}
    role: {en: Poisoned bolts and field dressings, fr: Carreaux empoisonnés et pansements}
    icon: hooded-assassin
    company: *anvil
    points: 35
    kind: initiate
    threat: 4
    first_aid: 3
    ka: {sun: 2}
    armour: leather
    consequences: [minor, serious]
    weapon:
      name: {en: Crossbow, fr: Arbalète}
      model: crossbow
      range: 15
      magazine: 1
      poison: {virulence: 4, duration: 4, period: 2}
    spare_weapons:
      - {name: {en: Dagger, fr: Dague}, model: dagger}

  sergeant:
    name: {en: Sergeant, fr: Sergent}
    role: {en: Strikes from two metres, fr: Frappe à deux mètres}
    icon: pikeman
    company: *anvil
    points: 25
    kind: initiate
    threat: 5
    ka: {sun: 2}
    armour: heavy_leather
    consequences: [minor]
    weapon: {name: {en: Boathook, fr: Gaffe}, damage: 2, reach: 2}
    spare_weapons:
      - {name: {en: Harpoons, fr: Harpons}, model: javelin, range: 8, magazine: 2}

  novice:
    name: {en: Novice, fr: Novice}
    role: {en: Hollow points and little else, fr: Des balles creuses et rien d’autre}
    icon: cowled
    company: *anvil
    points: 15
    threat: 4
    ka: {sun: 2}
    consequences: [minor]
    weapon: {name: {en: Revolver, fr: Revolver}, model: handgun, ammunition: hollow_point, range: 10, magazine: 6}
