# yaml-language-server: $schema=../schemas/booth.json
#
# A booth's set-up. Copy it beside your scenarios, then run `tocsin fair fair.yaml`.
# Every key may be left out. `tocsin check fair.yaml` lists what is wrong.

title: TOCSIN
tagline:
  en: Slip past the guards. If the bell rings, roll the dice.
  fr: Passez sous le nez des gardes. Si la cloche sonne, lancez les dés.
# logo: logo.png              # a picture beside this file, shown in place of the bell

scenarios:                    # ids from `tocsin list`, lessons, or paths from this folder
  - heist
  - first-steps
  - crypt
  - last-lantern              # `system: none`: the attract loop shows its table and its dice

languages: [en, fr]           # the booth goes back to the first after each visitor
idle: 60                      # seconds with no input before the countdown
difficulty: easy
rating: true                  # ask for 1 to 5 stars after a game

muster: false                 # visitors pick their figures, where the scenario has a muster
deployment: false             # visitors place their figures
hotseat: false                # people take every human seat, and not just the first

captions:                     # for the attract loop: roll, alarm, blast, fall and table
  alarm: {en: Someone has seen you!, fr: On vous a vus !}

# positions:                  # saved games, for the host to jump to with the keys 1 to 9
#   - name: {en: At the vault, fr: Devant le coffre}
#     save: saves/vault.json

host: ctrl+shift+h            # opens the host's menu
