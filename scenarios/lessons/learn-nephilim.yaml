# yaml-language-server: $schema=../schemas/scenario.json
# The text works out the damage of four firearms, but prints no dice: the rolls and the shooters are ours.
format: 1
system: nephilim
map: wharf.tmx
libraries: library/nephilim.yaml

title: Nephilim Légende
summary:
  en: One roll of a hundred, four firearms, and wounds that are absorbed rather than counted.
  fr: Un jet sur cent, quatre armes à feu, et des blessures qu’on absorbe au lieu de les compter.
briefing: {en: Drive the Black Anvil off the wharf., fr: Chassez l’Enclume noire du quai.}
minutes: 6
round_limit: 12
winner_at_limit: anvil

profiles:
  pistol:
    name: Ysolde
    icon: pistol-gun
    kind: nephilim
    skill: 5
    ka: {air: 6, water: 6}
    weapon: {name: Sig Sauer, model: handgun, ammunition: hollow_point, range: 25, magazine: 15, fastest_rate: single}
  shotgun:
    name: Bram
    icon: golem-head
    kind: nephilim
    skill: 5
    ka: {air: 6, water: 5}
    weapon: {name: {en: 12-gauge, fr: Calibre 12}, model: long_gun, ammunition: shotshell, range: 25, magazine: 5, fastest_rate: single}
  famas:
    name: Nocturne
    icon: moon
    kind: nephilim
    skill: 5
    ka: {air: 6, water: 4}
    weapon: {name: FAMAS, model: long_gun, ammunition: assault_rifle, range: 50, magazine: 25, fastest_rate: controlled_burst}
  kalashnikov:
    name: Azrak
    icon: fire-silhouette
    kind: nephilim
    skill: 7
    ka: {air: 7, water: 3}
    weapon: {name: AK-47, model: long_gun, ammunition: assault_rifle, range: 50, magazine: 30, fastest_rate: continuous_burst}
  thug: {name: {en: Thug, fr: Nervi}, icon: hood, threat: 3, weapon: {name: {en: Knife, fr: Couteau}, model: dagger}}

sides:
  vigil:
    name: {en: The Vigil, fr: La Veille}
    figures:
      - {profile: ember, at: [2, 5]}
      - {profile: gale, at: [2, 6]}
  anvil:
    name: {en: The Black Anvil, fr: L’Enclume noire}
    seat: bot
    figures:
      - {profile: novice, at: [11, 4]}
      - {profile: thug, at: [11, 6]}

lesson:
  - board:
      vigil: [{profile: pistol, at: [6, 3]}, {profile: shotgun, at: [6, 6]}, {profile: famas, at: [4, 6]}, {profile: kalashnikov, at: [4, 7]}]
      anvil: [{profile: thug, at: [11, 3]}, {profile: thug, at: [11, 6]}, {profile: thug, at: [12, 5]}, {profile: thug, at: [11, 7]}]
    text:
      en: Fighters act in order of initiative. A Nephilim’s is twice its Water, so your four shoot before any of the thugs.
      fr: "On agit par ordre d’initiative. Celle d’un Nephilim vaut deux fois son Ka-Eau : vos quatre tireurs passent avant tous les nervis."
    panel: track
  - text:
      en: Ysolde’s score is skill 5 and Air 6, less 4 for not aiming. That is 7, so she needs 70 or less out of a hundred. Shoot.
      fr: "Le score d’Ysolde : Vécu 5 et Air 6, moins 4 faute d’avoir visé. Cela fait 7 : il lui faut 70 ou moins sur cent. Tirez."
    tool: shoot
    click: thug_1
    dice: [[4, 2]]
  - text:
      en: 42 hits. A handgun deals 2 and hollow points add 4, so 6. No box is that large, and the thug must take a consequence.
      fr: "42 : touché. Une arme de poing fait 2, les balles creuses ajoutent 4, soit 6. Aucune case n’y suffit : le nervi subit une conséquence."
    show: thug_1
    panel: dice
  - text:
      en: Bram has a long gun loaded with shot, and his target is 5 metres away. Shoot.
      fr: Bram a une arme d’épaule chargée à la cartouche de chasse, et sa cible est à 5 mètres. Tirez.
    tool: shoot
    click: thug_2
    dice: [[2, 7]]
  - text:
      en: 4 for the gun and 3 for shot at short range make 7. Next, have Nocturne fire one controlled burst from her FAMAS.
      fr: "4 pour l’arme et 3 pour la cartouche à courte portée : 7. À Nocturne, maintenant : une seule rafale contrôlée de son FAMAS."
    tool: shoot
    click: thug_3
    press: "Attack:shoot:controlled_burst:1:False"
    dice: [[5, 8]]
  - text:
      en: 4 for the gun, 4 for its rounds and 2 for the burst make 10. Last, have Azrak fire a continuous burst, at −5 to hit.
      fr: "4 pour l’arme, 4 pour les munitions et 2 pour la rafale : 10. Enfin, Azrak tire une rafale continue, à −5 pour toucher."
    tool: shoot
    click: thug_4
    press: "Attack:shoot:continuous_burst:1:False"
    dice: [[3, 1]]
  - text:
      en: 4, 4 and 5 make 13. All three consequences together absorb only 12, so this thug is out of the fight.
      fr: "4, 4 et 5 font 13. Les trois conséquences réunies n’absorbent que 12 : ce nervi est hors de combat."
    show: thug_4
    panel: dice

  - board: {}
    text:
      en: A success on a double, such as 33, doubles the damage. In melee, the target may defend. The dice are now free. Clear the wharf.
      fr: "Une réussite sur un double, comme 33, double les dommages. En mêlée, la cible peut se défendre. Les dés sont libres : dégagez le quai."
    panel: goals
