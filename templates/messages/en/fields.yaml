# What the keys and plain values of a position are called, where the game has no name for them.
owner: owner
control: control
occupier: occupier
patron: patron
holders: holder
units: units
cargo: cargo
contested: contested
mobilised: mobilised
closed: closed
shared: shared
neutral: neutrality
strict: strict
pro-allies: pro-Allies
pro-axis: pro-Axis
attacked: attacked
facilities: facilities
damage: damage
damaged-battleship: damaged battleship
damaged-carrier: damaged carrier
was: owner when the turn began
spent: units that have moved
spent_cargo: transports that have moved
flying: aircraft in the air
trapped: aircraft on damaged carriers
unit: unit
range: range left
kind: kind
civilised: civilised
barbarian: barbarian
governor: governor
population: population
loyalty: loyalty
revolt: revolt
buildings: buildings
port: port
road: road
temple: temple
post: trading post
natives: natives
siege: siege
fleet: fleet
size: size
since: since turn
until: until turn
held: turns held
raided: raided
razed: razed
militiaSpent: militia spent
trench: trench
fort: fort
intact: intact
besieged: besieged
destroyed: destroyed
dig: unit that is digging
armies: armies
at: place
commander: commander
commanders: commanders
immuneUntil: command is safe until turn
losses: losses
name: name
nation: nation
nations: nations
skill: skill
age: age
ruler: ruler
female: woman
perk: perk
captor: captor
round: round
turn: turn
phase: phase
ask: questions are put
stage: stage
order: order of play
active: side to move
winner: winner
winners: winners
treasury: treasury
money: money
goods: goods
capital: capital
powers: powers
families: families
influence: influence
freedom: freedom
militiaPower: strength of militia
guardPower: strength of the guard
levies: levies
hired: hired
motions: motions
out: out of the game
relations: relations
state: state
war: war
truce: truce
alliance: alliance
wars: wars
at_war: at war
usa_at_war: the United States is at war
submarine_warfare: submarine warfare
just_declared: declared since the last turn
revolution: revolution
provoked: provoked
achieved: objectives achieved
xp: experience
weariness: war weariness
piety: piety
morale: morale
supply: supply
limits: limits
traits: traits
tactics: tactics
unpaid: unpaid
offers: 'mercenaries on offer'
transit: 'rights of transit'
armyLimit: 'most armies'
fleetLimit: 'most ships'
org: 'organisation'
navalOrg: 'naval organisation'
widthBonus: 'bonus to the front'
navalWidthBonus: 'bonus to the front at sea'
strengthBonus: 'bonus to strength'
manpowerBonus: 'bonus to manpower'
seaRange: 'range at sea'
shipsPerTurn: 'ships built a turn'
upkeepRate: 'rate of upkeep'
holdTurns: 'turns to hold a place'
annexLimit: 'most annexations'
lendLimit: 'limit on lending'
piracyRate: 'rate of piracy'
vp: victory points
events: events
beachhead: beachhead
hand: hand
deck: deck
discard: discards
face_up: cards face up
used: cards used
reserve: reserve
eliminated: eliminated
removed: removed for good
war_status: war status
commitment: commitment
mo: mandated offensive
rp: replacement points
sizes: number of cards
points: points
spaces: places
holder: 'holders'
seat: 'seats'
side: 'sides'
place: 'places'
card: 'cards'
factory: 'factory'
