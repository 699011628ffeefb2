# yaml-language-server: $schema=../schemas/duel.json
# Malhya: on the second row, each special that the hero rolls removes one of the guard's dice.
system: malhya
attacker:
  name: Maëlle
  icon: woman-elf-face
  life: 8
  weapon:
    dice: [red, yellow]
    rows:
      - {cost: 3, damage: 1}
      - {cost: 3, special: remove_die}
defender:
  name: {en: Guard, fr: Garde}
  icon: visored-helm
  life: 2
  weapon: {dice: [red]}
  armour: {melee: [blue, blue], special: shield}
situation: {attack_row: 2}
