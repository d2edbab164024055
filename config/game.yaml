# A game of 1914 for two people and two bots. docs/game-file.md has every key,
# and `referee game new` writes a file like this for any rule set.
id: alpha
rules: aa1914
moderator: { email: gm@example.org, password: gm-secret }
deadline: 3d
options: {}
players:
  - { email: austria@example.org, seats: [austria], password: swordfish, language: en, timezone: Europe/Vienna }
  # A password that is left out is generated, and mailed with the welcome.
  - { email: allies@example.org, seats: [russia, france, britain, italy, usa], language: ru }
bots: [germany, ottoman]
