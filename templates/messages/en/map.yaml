aboard: aboard transports
air-base: air base
aligned: 'aligned with {{the power}}, and its army'
army: an army's number, then its units
barrier: impassable
base: naval base
battle: battle
blank: out of play
canal: '{{canal}}: hold {{places}}'
capital: capital
closed: closed
closer: The closer maps show all that is left out here.
contested: contested
controlled: controlled sea
convoy: convoy zone
kamikaze: kamikaze zone
counter: unit, over its combat, loss and movement factors
damage: damage
factory: factory
factory-size: factory, and its size
forces: '{{cap legend}}'
fort: fortress
fort-level: fort, and its strength
fortifications: fortifications, and their points
how-to-ask: 'To get one, mail "map {{title}}", or "map" and the name of a place.'
leaning: 'neutral leaning to the {{side}}, and its army'
lesser-nations: '{{side}}: others'
link: neighbours
manned: a large dot has units
mines: minefield
minor: minor states
move: last move
neutral: no owner
no-such-view: 'No map or place is called "{{name}}".'
none: No maps are mailed in this game.
objective: objective
occupied: occupied
only-for: 'only for {{nations}}'
other-views: 'Other maps: {{titles}}.'
part: 'Around {{place}}'
port: port
reduced: reduced
restricted: for some nations only
revolt: revolt
river: river or strait
road: roads
ruin: ruin
siege: siege
sphere: sphere of influence
strict-neutral: neutral, and its army
temple: temple
trading-post: trading post
trench: trench
trench-level: trench, and its level
unnamed-canal: Canal
value: income
views: The maps of this game
whole-board: The whole map
