# What the keys and plain values of a position are called, where the game has no name for them.
# `outer/key` holds only within the field `outer`, and comes before a plain `key`.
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
side: side
place: place
card: card
factory: 'factory'

# Questions and combats
question: open question
question/seat: who is asked
seats: who is asked
combat: combat
battle: battle
agenda: still to be done
task: step
task/round: a round of battle
attack: attack
attacks: attacks
defend: defence
defence: defence
attacker: attacker
defender: defender
attackers: attackers
defenders: defenders
retreat: retreat
fire: fire
hits: hits
force: units
count: number
to: destination
by: by whom
verb: order

# Axis & Allies
power: power
zone: sea zone
zones: sea zones
submerge: submerging
rounds: rounds
tactics/until: breaks off with so many warships
includingUsa: attacks the United States too
asks: asks after each round
diving: whose submarines submerge
engaged: powers that began it
thrown: dice thrown
faces: results
fought: battle is over
intent: rest of the orders
began: as the turn began
landings: landings
holds: loaded transports
landsIn: lands in
lands: goes ashore
aborted: landings called off
flights: flights
path: route
placements: placements
picks: choices of an ally
verb/sponsor: who gets a neutral's army
verb/award: who takes a territory
revolution/happened: has happened
revolution/declined: declined

# 1940
phase/bid: placing the bid
phase/combat: combat move
phase/noncombat: noncombat move
forfeited: objectives lost for good
kamikaze: kamikaze tokens left
kamikazes: kamikazes
mongolia: Mongolia
mongolia/waiting: waiting
mongolia/joined: has joined the war
mongolia/lapsed: the pact has lapsed
claim: claim to victory
claim_pacific: claim to victory in the Pacific
guests: friends' aircraft on carriers
guests/spent: has moved
damaged: damaged
bought: purchases
bought_pacific: purchases of the Pacific economy
declared: wars declared this turn
raid: bombing raid
raids: bombing raids
pieces/raids: target of its raid
task/surprise: surprise strike
task/close: end of the battle
task/diversions: aircraft with nowhere to land
threats: threats
battles: battles
scrambleZones: zones to scramble to
kamikazeZones: zones for kamikazes
full: bases with no place left
byDefault: by default
combat/base: base
ship: ship
ships: ships
ships/all: all
state/empty: empty
state/loaded: loaded
tokens: tokens
interceptors: interceptors
bombarding: ships that bombard
bombard: bombardment
bombards: bombardments
hits/attack: on the attacker
hits/defence: on the defender
hits/nothing: on any unit
hits/aircraft: not on aircraft
hits/submarines: not on submarines
isAntiAircraft: anti-aircraft fire
silenced: zones with no bombardment
combat/move: combat move
fronts: territories attacked
retreats: when to retreat
when: condition
land-units: land units
fewer-defenders: so many defenders or fewer
more-defenders: so many defenders or more
ways: ways of retreat
diveAfter: submerges after round
keepsLand: keeps a land unit
shellHits: hits from bombardment
unhunted: faced no destroyer
facedOnlySubmarines: faced only submarines
retreatedTo: retreated to
pieces: units in action
pieces/line: line of the orders
pieces/spent: has moved
pieces/trapped: on a damaged carrier
pieces/deck: number of its carrier
pieces/left: left the battle
submerged: submerged
retreated: retreated

# Great Powers
stage/decisions: decisions
stage/council: council
stage/actions: actions
over: the end
type: kind
army: army
levy: levy
family: family
places: places
change: change

# Melchior
nations/cargo: load of a merchant ship
claims: claims
claimOrder: order of the claims
retreatTo: retreats to
retreatOrder: order of the retreat
traits/feudal: feudal
traits/raider: raider
traits/nordic: nordic
traits/southern: southern
traits/blockade: blockade
traits/horde: horde
traits/vandal: vandal
traits/terror: terror
traits/civil_ruler: civil ruler
name/en: in English
name/ru: in Russian
name/ko: in Korean
log: the turn's battles
attackerBp: attacker's strength
defenderBp: defender's strength
attackerKilled: attacker's dead
defenderKilled: defender's dead

# Paths of Glory
action: action
phase/replace: replacements
winner/draw: a draw
entered: a neutral has entered this turn
sortie: the High Seas Fleet is out
tsar_fell: Russian count at the Tsar's fall
quotas: Near East quotas used
br_sr: British redeployment
ru_sr: Russian redeployment
cp_sr: redeployment of the Central Powers
ru_march: Russian march by the Caucasus
homebound: Near East armies that entered at home
ana_holds: held by the Arab Northern Army
commitment/mobilization: mobilization
commitment/limited: limited war
commitment/total: total war
reshuffle: the deck is to be reshuffled
mo/none: none
mo/ah_it: Austria-Hungary against Italy
last: previous action
ops: operations
sr: strategic redeployment
event: event
reinforced: reinforced this turn
evade: evasion
cards: combat cards
advance: advance
africa: a corps for Africa
peace: peace terms
peace-die: the die for peace terms
sixtus: Prince Sixtus
action/ready: yet to attack
action/open: places activated
action/attacked: places attacked
sallied: attacked out of an enemy fort's place
space: place
flank: flank attack
flanking: a flank attack is tried
pin: pinning place
bonus: bonus
counter: unit
replaces: replaces
unsupplied: out of supply
choices: attacker's choices
replies: defender's choices
fighters: units in the combat
from_hand: cards from the hand
modifiers: modifiers
source: source
source/declared: declared
modifiers/add: to the die
effects: effects
effects/no trench: the trench is ignored
effects/no shift: the trench shifts no column
effects/first: fires first
effects/army table: fires on the army table
effects/no retreat: 'the defenders need not retreat'
effects/withdraw: 'the defenders get a step back, and withdraw one space'
effects/own trench: 'the defenders count as in a level 1 trench'
effects/free hold: 'the defenders may hold at no cost'
effects/must advance: '1 VP is lost unless a unit advances'
effects/no combat: 'the combat ends before any fire'
shot: fire
die: die
loss: loss number
empty_fort: the fort fights alone
task/approach: approach
task/engage: start of the fight
task/verdict: result
role: side
refund: step that a withdrawal gives back
before: before
after: after
trail: first places of the retreats

# The kinds of thing that a list offers
kinds/holder: holders
kinds/seat: seats
kinds/side: sides
kinds/place: places
kinds/card: cards
kinds/unit: units
kinds/nation: nations
kinds/economy: economies
kinds/board: boards
kinds/city: cities
kinds/canal: canals and straits
kinds/objective: objectives
kinds/good: goods
kinds/building: buildings
kinds/terrain: terrain
kinds/weather: weather
kinds/perk: perks
kinds/tactic: tactics
kinds/person: people
kinds/turn: turns
kinds/pool: pools of replacements
kinds/box: boxes off the map
