barrier: impassable
base: naval base
battle: battle
blank: out of play
capital: capital
closed: closed
closer: Spaces without a label are on the closer maps.
contested: contested
controlled: controlled sea
factory: factory
forces: '{{cap legend}}'
fort: fortress
link: neighbours
mines: minefield
minor: minor states
move: last move
neutral: no owner
objective: objective
occupied: occupied
part: 'Around {{place}}'
revolt: revolt
ruin: ruin
siege: siege
trench: trench
whole-board: The whole map
