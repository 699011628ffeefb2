# yaml-language-server: $schema=../schemas/duel.json
# Nephilim: a controlled burst after one round of aim, against a vest and a dustbin lid.
system: nephilim
attacker:
  name: {en: Rifleman, fr: Fusilier}
  icon: rifle
  threat: 5
  weapon: {model: long_gun, ammunition: assault_rifle, range: 20}
defender:
  name: Bram
  icon: barbute
  kind: nephilim
  skill: 4
  ka: {fire: 4, water: 3, air: 1, earth: 6, moon: 2}
  armour: vest
  makeshift_shield: true
situation: {aim: 1, distance: 15, rate: controlled_burst, defence: parry}
