# yaml-language-server: $schema=../schemas/duel.json
# Malhya: two heroes spar, and each has several rows to choose from.
system: malhya

attacker:
  name: Maëlle
  role: {en: Scholar and duellist, fr: Érudite et duelliste}
  icon: woman-elf-face
  life: 7
  weapon:
    dice: [red, yellow]
    name: {en: Sword, fr: Épée}
    rows:
      - {name: {en: Cut, fr: Taille}, cost: 3, damage: 1}
      - {name: {en: Feint, fr: Feinte}, cost: 3, needs: {dexterity: 4}, special: [remove_die]}
      - {name: {en: Flurry, fr: Assaut}, cost: 4, needs: {knowledge: 6}, dice: [yellow, red]}
  armour:
    name: {en: Buckler, fr: Bocle}
    melee: [blue, blue]
    ranged: [black]
    rows:
      - {name: {en: Guard, fr: Garde}}
      - {name: {en: Parry, fr: Parade}, cost: 1, needs: {dexterity: 4}, special: [shield]}
      - name: {en: Foresee, fr: Anticipation}
        cost: 1
        needs: {knowledge: 6}
        special: [cancel_special]
  initiative: 4
  action_points: 7
  traits: {dexterity: 4, knowledge: 6}

defender:
  name: Aldric
  role: {en: Fallen knight, fr: Chevalier déchu}
  icon: visored-helm
  life: 9
  weapon:
    dice: [red, yellow]
    name: {en: War hammer, fr: Marteau d’armes}
    special: [damage]
    rows:
      - {name: {en: Swing, fr: Revers}, cost: 3, dice: [red]}
      - name: {en: Batter, fr: Percée}
        cost: 4
        needs: {strength: 4}
        hits: 2
        special: [remove_die]
      - {name: {en: Crush, fr: Fracas}, cost: 4, needs: {strength: 5}, damage: 3}
  armour:
    name: {en: Plate and shield, fr: Harnois et écu}
    melee: [blue, blue]
    ranged: [black]
    rows:
      - {name: {en: Stand, fr: Aplomb}}
      - {name: {en: Brace, fr: Rempart}, cost: 1, needs: {strength: 4}, melee: [blue, blue]}
      - name: {en: Take cover, fr: Abri}
        cost: 1
        needs: {strength: 5}
        ranged: [black, black]
  initiative: 3
  action_points: 7
  traits: {strength: 5, dexterity: 2}
