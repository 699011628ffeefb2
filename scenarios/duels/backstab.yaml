# yaml-language-server: $schema=../schemas/duel.json
# Monster cards: with an ally in contact, the rogue's card adds three dice against a well-armoured monster.
system: monster_cards
attacker: {name: Sidonie, icon: cloak-dagger, life: 5, speed: 5, attack: 3, defence: 2}
defender: {name: {en: Barrow guard, fr: Garde du tertre}, icon: skull-shield, life: 5, speed: 4, attack: 7, defence: 3}
situation: {dice: 3}
