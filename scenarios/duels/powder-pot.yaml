# yaml-language-server: $schema=../schemas/duel.json
# A blast at medium range. With fewer than two hits, it deviates too far to cover the defender.
system: hell_dorado
attack: blast
attacker:
  name: {en: Petardier, fr: Pétardier}
  icon: grenade
  life: 9
  shooting: 4
  weapons:
    - {category: blast, damage_types: [blunt], range: 4, range_limit: 3, precision: 4, power: [2, 3, 5, 6, 8]}
defender: {name: {en: Debtor, fr: Débiteur}, icon: flail, life: 12, defence: 3, protection: 1}
situation: {distance: 8}
