# yaml-language-server: $schema=../schemas/library.json
# Heroes and monsters for monster cards. A scenario takes them in with `libraries: library/monster-cards.yaml`.
format: 1

items:
  potion:
    name: {en: Healing potion, fr: Potion de soin}
    icon: health-potion
    heals: 3

profiles:
  # He decides where the monsters stand, and whom they strike.
  guardian:
    name: Brannoc
    role: {en: Guardian, fr: Gardien}
    icon: dwarf-helmet
    stealth: {loud: true}
    life: 7
    speed: 4
    attack: 3
    defence: 3
    deck:
      - {name: {en: Shield Bash, fr: Coup d’écu}, icon: shield-bash, copies: 3, strike: {push: 2}}
      - {name: {en: Challenge, fr: Défi}, icon: shouting, copies: 2, taunt: 6, guard: 1}
      - {name: {en: Bulwark, fr: Rempart}, icon: surrounded-shield, copies: 2, shield: {dice: 2, range: 2}, quick: true}
      - {name: {en: Cleave, fr: Moulinet}, icon: sword-spin, copies: 2, strike: {dice: 1, sweep: true}}
      - {name: {en: Heavy Blow, fr: Coup massif}, icon: hammer-drop, copies: 2, strike: {dice: 2}}
      - {name: {en: Shockwave, fr: Onde de choc}, icon: quake-stomp, strike: {dice: -1, push: 2, sweep: true}, guard: 1}

  # She strikes hardest beside an ally, and is gone before the answer.
  rogue:
    name: Sidonie
    role: {en: Rogue, fr: Roublarde}
    icon: cloak-dagger
    stealth: {action_points: 7}
    life: 5
    speed: 5
    attack: 3
    defence: 2
    deck:
      - {name: {en: Backstab, fr: Coup fourré}, icon: backstab, copies: 3, strike: {flank: 3}}
      - {name: {en: Thrown Knife, fr: Couteau lancé}, icon: thrown-knife, copies: 3, strike: {range: 4, flank: 1}}
      - {name: {en: Dash, fr: Élan}, icon: sprint, copies: 2, dash: 3, quick: true}
      - {name: {en: Hit and Run, fr: Botte éclair}, icon: knife-thrust, copies: 2, strike: {pierce: 2}, dash: 2}
      - {name: {en: Trip, fr: Croc-en-jambe}, icon: foot-trip, strike: {dice: -2, push: 1}, quick: true}
      - {name: {en: Smoke, fr: Fumigène}, icon: smoke-bomb, guard: 2, draw: 1, quick: true}

  # Her crossbow is weak, but she prepares the ground and keeps the others standing.
  engineer:
    name: Philippine
    role: {en: Engineer, fr: Ingénieuse}
    icon: steampunk-goggles
    life: 5
    speed: 4
    attack: 2
    defence: 1
    range: 4
    deck:
      - {name: {en: Bomb, fr: Bombe}, icon: sparky-bomb, copies: 3, bomb: {dice: 4, range: 5}}
      - {name: {en: Patch Up, fr: Rafistolage}, icon: healing, copies: 3, heal: {life: 3, range: 3}}
      - {name: {en: Jaw Trap, fr: Piège à loup}, icon: wolf-trap, copies: 3, trap: {damage: 3, range: 3}}
      - {name: {en: Piston Bolt, fr: Trait à ressort}, icon: harpoon-chain, copies: 2, strike: {dice: 1, push: 1}}
      - {name: {en: Tinker, fr: Bricolage}, icon: gears, draw: 2, quick: true}

  skeleton:
    name: {en: Skeleton, fr: Squelette}
    role: {en: Restless soldier, fr: Soldat sans repos}
    icon: dread-skull
    life: 4
    speed: 4
    attack: 5
    defence: 1

  archer:
    name: {en: Bone archer, fr: Archer d’os}
    role: {en: Shoots from afar, fr: Tire de loin}
    icon: bowman
    life: 4
    speed: 3
    attack: 5
    defence: 1
    range: 5

  ghoul:
    name: {en: Ghoul, fr: Goule}
    role: {en: Fast and ravenous, fr: Rapide et vorace}
    icon: shambling-zombie
    life: 6
    speed: 6
    attack: 6
    defence: 0

  bats:
    name: {en: Tomb bat, fr: Roussette}
    role: {en: Reaches anyone, fr: Atteint tout le monde}
    icon: evil-bat
    life: 2
    speed: 8
    attack: 4
    defence: 2

  barrow_guard:
    name: {en: Barrow guard, fr: Garde du tertre}
    role: {en: Armoured and brutal, fr: Cuirassé et brutal}
    icon: skull-shield
    life: 5
    speed: 4
    attack: 7
    defence: 3

  hollow_king:
    name: {en: Hollow King, fr: Roi creux}
    role: {en: Breathes grave fire, fr: Souffle un feu sépulcral}
    icon: crowned-skull
    colour: "#8a4fc8"
    size: 2
    stealth: {elite: true}
    life: 14
    speed: 4
    attack: 6
    defence: 2
    range: 4
    cone: true

  bone_wyrm:
    name: {en: Bone wyrm, fr: Guivre d’os}
    role: {en: Breathes grave fire, fr: Souffle un feu sépulcral}
    icon: spiked-dragon-head
    colour: "#8a4fc8"
    size: 2
    stealth: {elite: true}
    life: 16
    speed: 4
    attack: 6
    defence: 2
    range: 5
    cone: true
