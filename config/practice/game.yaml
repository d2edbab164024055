# The game that `npm start` sets up: Austria against bots.
id: practice
rules: aa1914
moderator: { email: gm@example.org, password: gm-secret }
deadline: none
public: true
players:
  - { email: austria@example.org, seats: [austria], password: swordfish }
bots: [russia, germany, france, britain, ottoman, italy, usa]
