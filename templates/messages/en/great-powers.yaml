# Names
army: '{{power}}-{{number}}'
stage-decisions: decisions
stage-council: council
stage-actions: actions
stage-over: the end
calendar: 'Game turn {{turn}}: {{stage}}'
road: road
temple: temple
port: port
post: trading post
games: games
work-at: '{{work}} {{at place}}'
vote-yes: 'yes'
vote-no: 'no'
vote-abstain: abstain
motion-army: raise an army {{at place}} under the {{family}}
motion-commander: hand {{army}} to the {{family}}
motion-levy: levy militia in {{and places}}
motion-governor: make the {{family}} governors of {{place}}
motion-ruler: make the {{family}} the ruling family
motion-freedom: '{{#if rises}}raise{{else}}lower{{/if}} freedom by {{step}}'
agenda-item: '{{number}}. {{cap motion}} (moved by the {{family}})'
motion-number: motion {{number}}{{#if motion}} ({{motion}}){{/if}}

# The chronicle
news-opening: '{{and powers}} have shared out the known world, and each finds it badly shared. In every capital the great families swear to serve the state, and keep an eye on one another.'
news-quiet:
  - All is quiet. The chronicler sharpens his pens.
  - Nothing happens that deserves a chronicle, to the great relief of the people.
  - The great families bide their time, each hoping that another will blunder first.
news-councils:
  - Councils are summoned in {{and powers}}. The orators clear their throats.
  - Heralds call the nobles of {{and powers}} to council.
  - The motions are in, and await the councils of {{and powers}}.
news-guards:
  - The {{and families}} raise personal guards, purely for the defence of the state.
  - The {{and families}} now keep personal guards. Their fellow councillors grow noticeably more polite.
  - Young nobles take up arms in the personal guards of the {{and families}}.
news-paid:
  - The {{family}} hand the {{payee}} {{amount}} {{plural amount "talent" "talents"}}, out of pure friendship.
  - The {{payee}} receive {{amount}} {{plural amount "talent" "talents"}} from the {{family}}. It has nothing to do with the vote, they say.
news-paid-abroad:
  - The {{family}} send {{amount}} {{plural amount "talent" "talents"}} abroad to the {{payee}}. The markets wonder what for.
  - 'The {{payee}} accept {{amount}} {{plural amount "talent" "talents"}} from the {{family}}: foreign silver rings as true as any.'
news-annexed:
  - '{{power}} annexes {{place}}. The tax collectors follow the army in.'
  - '{{place}} becomes part of {{power}}. The inhabitants are informed.'
  - '{{power}} annexes {{place}}, and the boundary stones are moved the same day.'
news-sphered:
  - '{{place}} enters the sphere of {{power}} and swears eternal friendship.'
  - '{{power}} takes {{place}} under its protection. Declining was not among the choices.'
news-capital-moved: '{{power}} has lost its capital! Court and treasury remove {{into place}}.'
news-power-fell: '{{power}} loses its last province and vanishes from the map! Its families go into exile.'
news-auction:
  - The mercenaries go under the hammer{{#if buyers}}, to the {{and buyers}}{{/if}}.{{#if outbid}} The {{and outbid}} leave empty-handed.{{/if}}
  - 'The mercenary market is busy{{#if buyers}}: the {{and buyers}} open their purses{{/if}}.{{#if outbid}} The {{and outbid}} bid too little, and keep their money.{{/if}}'
news-no-auction:
  - The mercenaries wait in vain for an employer, and go off cursing the peace.
  - Nobody wants mercenaries. The innkeepers give them credit.
news-vetoed: Uproar in the council of {{power}}! The {{proposer}} move to {{motion}}, but {{remark}}.
news-coup-fails:
  - The {{family}} aspire to rule {{power}}, but the council does not share their enthusiasm.
  - The council of {{power}} denies the {{family}} the government. The ruling family takes note.
news-ruler:
  - A change of government! The {{family}} now rule {{power}}.
  - The council of {{power}} gives the government to the {{family}}. The late rulers are thanked for their trouble.
news-freedom-up:
  - The council of {{power}} widens the rights of its citizens. The treasurers sigh.
  - '{{power}} grants new liberties: a free man fights better, though he pays worse.'
news-freedom-down:
  - The council of {{power}} trims the citizens' liberties, for their own good.
  - '{{power}} restores order: fewer liberties, more taxes.'
news-commander:
  - The council of {{power}} hands {{army}} to the {{family}}. Its late commander retires to write his memoirs.
  - The {{family}} take over {{army}}. The soldiers learn a new name.
news-army:
  - '{{power}} musters a new army {{at place}}, under the {{family}}.'
  - A new army of {{power}} raises its standards {{at place}}, with the {{family}} at its head.
  - The council of {{power}} gives the {{family}} an army. So far it is one unit {{at place}}, but the plans are large.
news-governor:
  - The {{family}} receive the governorship of {{place}}, and ask at once about its revenues.
  - The council of {{power}} entrusts {{place}} to the {{family}}.
  - '{{place}} welcomes a governor from the {{family}}, and hides its valuables.'
news-levied:
  - '{{power}} levies militia in {{and places}}. The ploughmen take up the spear with little joy.'
  - The recruiters of {{power}} make the rounds of {{and places}}.
news-marched:
  - '{{army}} marches {{outOf from}} {{into to}}.'
  - The {{family}} lead {{army}} {{outOf from}} {{into to}}.
  - '{{army}} leaves {{from}} and makes camp {{at to}}.'
news-sailed:
  - '{{army}} takes ship and comes safely {{into to}}.'
  - The {{family}} ferry {{army}} {{outOf from}} {{into to}}, with no worse than seasickness.
news-attack-wins:
  - The {{family}} {{#if landing}}land {{army}} in{{else}}lead {{army}} into{{/if}} {{place}} and beat {{enemy}}. {{aftermath}}
  - Battle {{at place}}! {{army}} routs {{enemy}}; the {{enemyFamily}} blame the weather. {{aftermath}}
  - '{{enemy}} fails to hold {{place}}: the field is left to the {{family}} and {{army}}. {{aftermath}}'
news-attack-fails:
  - '{{army}} {{#if landing}}lands in{{else}}invades{{/if}} {{place}}, but {{enemy}} beats off the attack. {{aftermath}}'
  - The {{family}} seek glory {{at place}}, find {{enemy}}, and are beaten. {{aftermath}}
  - The {{enemyFamily}} hold {{place}} against {{army}}. {{aftermath}}
news-natives-beaten:
  - '{{army}} {{#if landing}}lands in{{else}}invades{{/if}} {{place}} and beats {{#if tribe}}its tribes{{else}}its army{{/if}}.'
  - The {{family}} scatter the {{#if tribe}}barbarians{{else}}defenders{{/if}} of {{place}}. The dispatch to the council trebles their number.
  - The {{#if tribe}}tribes{{else}}citizens{{/if}} of {{place}} come out against {{army}}, and regret it. The {{family}} celebrate.
news-natives-hold:
  - The {{#if tribe}}tribes{{else}}citizens{{/if}} of {{place}} beat off {{army}}! {{aftermath}}
  - The {{family}} promised an easy stroll {{into place}}, but {{army}} is beaten. {{aftermath}}
news-retreat:
  - The survivors fall back {{into place}}.
  - The beaten army retreats {{into place}}.
news-no-retreat:
  - None of the vanquished escape.
  - The beaten army is no more.
news-sea-taken:
  - The squadrons of {{power}} take the {{place}} without a fight.
  - The fleet of {{power}} now patrols the {{place}}. The pirates look for other work.
news-sea-won:
  - Battle in the {{place}}! The fleet of {{attacker}} sends the squadrons of {{defender}} to the bottom.
  - '{{attacker}} wrests the {{place}} from {{defender}}. Wreckage washes up for weeks.'
news-sea-held:
  - The fleet of {{defender}} holds the {{place}}, and the squadrons of {{attacker}} go down.
  - '{{attacker}} sends ships into the {{place}}. The fleet of {{defender}} lets none return.'
news-drowned: Disaster! {{army}} sails into the {{place}}, which the enemy has just seized, and is lost with all hands.
news-wasted:
  - Hunger and sickness finish {{army}} {{at place}}. The {{family}} come home alone.
  - What is left of {{army}} melts away {{at place}}, still waiting for its baggage train.
news-disbanded: '{{army}} breaks camp {{at place}} and goes home for good.'
news-besieged:
  - '{{army}} lays siege to {{place}}.'
  - The {{family}} begin the siege of {{place}}. The townsfolk count their stores.
  - '{{place}} is under siege, with {{army}} before the walls.'
news-occupied:
  - '{{place}} opens its gates to {{army}}. The {{family}} accept the keys and the congratulations.'
  - '{{army}} storms {{place}} and occupies it.'
  - 'The siege is over: {{place}} goes to {{power}}, and the glory to the {{family}}.'
news-tribe-subdued:
  - The chiefs of {{place}} bow to the {{family}} and give hostages.
  - '{{army}} occupies {{place}}, where there is nothing to besiege.'
news-capital-taken: The capital of {{owner}} has fallen! The {{family}} lead {{army}} into {{place}}.
news-freed:
  - '{{army}} frees {{place}}, where everyone turns out to have been in the resistance.'
  - The {{family}} drive the occupiers out of {{place}}.
news-revolted:
  - Revolt {{at place}}! The officials of {{power}} run for their lives.
  - '{{place}} rises against {{power}}! The tax rolls burn first.'
  - Rebellion {{at place}}! As luck would have it, {{power}} has no troops there.
news-still-in-revolt:
  - The revolt {{at place}} goes on. Unless an army comes, {{power}} will lose the province.
  - The rebels still hold {{place}}, and talk of leaving {{power}}.
news-nipped:
  - A rising {{at place}}! {{army}} drowns it in blood the same day.
  - The people of {{place}} take up arms, forgetting {{army}}. It reminds them.
news-suppressed:
  - '{{army}} puts down the revolt {{at place}}. The survivors swear loyalty.'
  - '{{army}} pacifies {{place}}, which is now quiet and a good deal emptier.'
news-seceded:
  - '{{place}} breaks from {{power}} and declares its independence!'
  - Tired of waiting to be punished, {{place}} leaves {{power}}!
news-invaded:
  - Barbarians pour into {{place}}! The rebel province is sacked and lost to {{power}}, and its neighbours tremble.
  - After the rebels come the barbarians! Only ruins recall that {{power}} ruled {{place}}.
news-end: The chronicle closes. {{verdict}}
site: '{{place}} ({{family}})'
news-roads: 'New roads: {{sites}}.'
news-temples: 'New temples: {{sites}}.'
news-ports: 'New ports: {{sites}}.'
news-posts: 'New trading posts: {{sites}}.'
news-games:
  - 'The people are treated to games: {{sites}}.'
  - 'Games are held, and taxes briefly forgotten: {{sites}}.'
verdict: The {{and families}} of {{and powers}} win, with {{score}} {{plural score "point" "points"}}.
verdict-none: No power is left, and nobody wins.

# Notes under the chronicle
army-entry: '{{army}} ({{units}})'
fleet-entry: '{{place}} ({{power}}, now {{count}})'
note-reinforced: 'Reinforced: {{entries}}.'
note-disbanded: 'Disbanded: {{entries}}.'
note-recalled: 'Guards recalled: {{entries}}.'
note-surplus: 'Sent home to make room (R5): {{entries}}.'
note-attrition: 'Lost to attrition (O1): {{entries}}.'
note-fleets: 'Fleets strengthened: {{entries}}.'
note-order: 'Order of turn {{turn}}: {{powers}}.'

# Logs
agenda-title: Agenda of the council of {{power}}
minutes-title: 'Minutes of the council of {{power}}: {{passed}} of {{tabled}} passed'
voter: '{{family}} {{weight}}'
lobby: '{{cap vote}}: {{voters}}.'
minutes-result: '{{join lobbies " "}} {{yes}} to {{no}}{{#if casting}}, and the ruler''s vote decides{{/if}}: {{result}}.{{#if remark}} {{cap remark}}{{#if vetoed}}.{{/if}}{{/if}}'
result-passed: passed
result-rejected: rejected
result-vetoed: vetoed
result-lapsed: carried, but lapsed
vetoed-by: the {{family}} use their veto
already-settled: Motion {{number}} has already settled the matter.
nobody-to-levy: None of its provinces can be levied again this turn.
auction-title: 'Mercenary auction: {{sold}} of {{offered}} sold'
auction-bid: '{{rank}}. {{family}}: {{amount}}{{#if bonus}} (+{{bonus}} for mercenaries provinces){{/if}}, {{#if won}}hired{{else}}outbid{{/if}}'
auction-ties: Equal bids rank by influence, then turn order, then seniority.
battle-title: '{{place}}: victory for {{winner}}'
side-army: '{{army}} ({{family}})'
side-natives: '{{power}}'
battle-attack: 'Attack: {{side}}, {{outOf from}}'
battle-defence: 'Defence: {{side}}'
battle-outcome: Outcome
battle-part: '{{units}} × {{num rating}}'
battle-power: '{{join parts " + "}} = combat power {{num power}}'
battle-strength: 'Strength: {{num power}}{{#if penalty}} − {{num penalty}} (landing){{/if}} + {{roll}} (roll) = {{num strength}}'
battle-ratio: '{{num winner}} against {{num loser}}: {{#if tie}}the defender wins a tie{{else if ratio}}a ratio of {{num ratio}}{{else}}a rout{{/if}}.'
battle-losses: '{{side}}: {{#if fallen}}{{fallen}} lost{{else}}no losses{{/if}}; {{#if left}}{{left}}{{else}}none{{/if}} left.'
battle-retreat: '{{army}} retreats {{into place}}{{#if choices}} (by lot among {{and choices}}){{/if}}.'
battle-cornered: '{{army}} has nowhere to retreat, and is destroyed.'
battle-landing-lost: The landing has failed, and {{army}} is destroyed.
sea-strength: '{{#if attacks}}Attack{{else}}Defence{{/if}}: {{power}}, {{count}} {{plural count "squadron" "squadrons"}} + {{roll}} (roll) = {{strength}}'
sea-losses: '{{power}}: {{sunk}} sunk, {{left}} left.'
revolt-title: 'Revolt checks: {{#if revolts}}{{revolts}} broke out{{else}}all quiet{{/if}}'
revolt-check: '{{place}}: loyalty {{loyalty}}{{#if temple}} and a temple withstand{{else}} withstands{{/if}} a roll of up to {{limit}}. Revolt!'
revolt-roll: '{{place}} {{roll}}/{{limit}}'
revolt-quiet: 'Quiet (roll / the most it withstands): {{provinces}}.'
influence-title: Changes in influence
influence-line: '{{family}} {{signed sum}}: {{deeds}}'
deed: '{{label}} ({{signed amount}})'
deed-victory: victory {{at place}}
deed-defeat: defeat {{at place}}
deed-province: taking {{place}}
deed-sea: taking the {{place}}
deed-rule: ruling

# Money
income-capital: capital income
income-governor: governing {{place}}
income-post: trading post {{at place}}
income-stopped: '{{label}} ({{#if revolt}}in revolt{{else}}occupied{{/if}})'
cost-guard: personal guard
cost-mercenaries: '{{count}} {{plural count "mercenary" "mercenaries"}}'
cost-squadrons: '{{count}} {{plural count "squadron" "squadrons"}} to the {{place}}'
paid-to: paid to the {{family}}
paid-by: from the {{family}}

# What became of an order
fate-done: Done.
fate-guard-created: The guard waits in reserve. Assign it to an army in actions.
fate-tabled: Tabled as motion {{number}}.
fate-power-fell: 'Lapsed: your power has fallen.'
fate-bids: '{{won}} of {{made}} won.{{#if won}} You paid {{paid}}. Assign the mercenaries in actions, or they will leave.{{/if}}'
motion-result: motion {{number}} {{result}}
fate-votes: 'Counted: {{join results "; "}}.'
fate-army-gone: 'Lapsed: {{army}} is gone by then.'
fate-surplus: 'The army is over its size, so the weakest go: {{units}}.'
fate-no-room: There is room for {{placed}} of {{sent}} militia, and the rest go home.
fate-forestalled: 'Lapsed: a senior family built it first. You paid nothing.'
fate-cut-off: 'Lapsed: an enemy has cut the way to that sea area. You paid nothing.'
fate-fleet: The squadrons joined the fleet, which now has {{fleet}}.
fate-sea-taken: The sea area is yours, with a fleet of {{fleet}}.
fate-fleet-sunk: The squadrons were sunk in battle.
fate-move-lost: 'Lapsed: the army had to retreat before its go (M10).'
fate-blocked: 'The army stayed: allies fill every province of its route (M2).'
fate-cut-short: Allies held the end of the route, so the army stopped {{at place}} (M2).
fate-arrived: The army reached {{place}}.
fate-beaten: The army was beaten {{at place}}, and {{#if refuge}}fell back {{into refuge}}{{else}}destroyed{{/if}}.
fate-drowned: 'The army was lost: an enemy had just seized the {{place}} (M7).'

# Orders as understood
order-pass: No orders this stage.
order-propose: Move to {{motion}}.
order-create: Create a personal guard for {{cost}} {{plural cost "talent" "talents"}}.
order-pay: Pay the {{family}} {{cost}} {{plural cost "talent" "talents"}}.
order-annex: Annex {{place}}.
order-sphere: Take {{place}} into the sphere of influence.
order-vote: '{{#if abstains}}Abstain{{else}}Vote {{vote}}{{/if}} on {{and motions}}.'
order-veto: Veto {{and motions}}.
order-bid: '{{count}} {{plural count "bid" "bids"}} for one mercenary each: {{amounts}} (up to {{cost}} in all).'
order-disband: Disband {{#if units}}{{units}} from{{else}}the whole of{{/if}} {{army}}.
order-recall: Recall the guard to the reserve.
order-assign: Assign {{units}} to {{army}}.
order-build: Build a {{work}} {{at place}} for {{cost}} {{plural cost "talent" "talents"}}.
order-games: Hold games {{at place}} for {{cost}} {{plural cost "talent" "talents"}}.
order-fleet: Send {{count}} {{plural count "squadron" "squadrons"}} to the {{place}} for {{cost}} {{plural cost "talent" "talents"}}.
order-move: 'Move {{army}}: {{join route " → "}}.'

# Lines that can't be read
misread: '{{fault}} For example: {{form}}'
unknown-word: '"{{word}}" is not a word or name of this game.{{#if suggestion}} Did you mean "{{suggestion}}"?{{/if}}'
lacks: This order lacks {{wanted}}.
stray: '"{{word}}" has no place in this order. Put one order on each line.'
no-ranges: List the numbers one by one, with commas.
assign-from: Units never pass between armies (A8); for the guard, name only the army that it joins.
no-army-in: There is no army {{at place}}.
not-yours: 'This says what someone else does or should do ("{{word}}"), and your orders are only your own. Start a remark with #.'
pay-from: 'Only the {{family}} can order a payment from the {{family}}. Your own orders only give money.'
commands-none: 'The {{family}} command no army.'
other-commander: 'The {{family}} command {{army}}.'
which-army: 'This could be {{or armies}}. Name the army.'
which-count: 'This could be one unit, or all {{units}}. Give a number, or write "all".'
which-disband: '"{{word}}" could be where the units come from, or an army to disband whole. Put each on its own line, the units with "from".'
which-vote: '"{{words}}" could belong to the vote before it or to the one after it. Put each vote on its own line.'
which-motion: '"{{words}}" fits more than one motion: {{join agenda "; "}}. Give its number.'
no-motion-on: '"{{words}}" fits no motion.{{#if agenda}} Your council has: {{join agenda "; "}}.{{/if}}'
so-many-motions: 'The line doesn''t fit the motions that are left to vote on, which number {{count}}.'
which-bids: '"{{word}}" could be two bids, of {{first}} and {{second}}, or one bid of {{first}}.{{second}}. Bids are whole talents; for two, write "{{first}}, {{second}}".'
each-or-total: '{{price}} could be the price of each unit, or of all {{count}}. Write the price of one: "bid {{count}} units at …".'
which-is-price: 'This could be {{first}} units at {{second}}, or {{second}} units at {{first}}. Write one price for each unit, with commas.'
which-prices: 'This could be {{count}} bids in all ({{prices}}), or {{count}} at the first price and more besides. Write one price for each unit, with commas.'
count-or-price: '{{number}} could be the squadrons or their price. Write "{{number}} squadrons" or the like.'
stays-elsewhere: '{{army}} stands {{at place}}, so it can stay only there.'
takes-back: 'This line may take back an order above it. Send only what is to be done.'
a-motion-number: 'a motion''s number'
a-price: 'the price of a unit'
some-lots: the number of units
some-squadrons: 'the number of squadrons'
the-word-sphere: 'the words "sphere of influence"'
changed-counts: 'Units that are named with no number, as in "assign mercenaries", are now all of them, and no longer one. "bid 2,5" with no space is refused, since it may be a fraction.'
a-number: a number
a-province: a province
a-sea: a sea area
a-family: a family
a-vote: '"yes", "no" or "abstain"'
a-motion: 'its subject: army, commander, levy, governor, ruler or freedom'
a-direction: '"up" or "down"'
a-destination: the province where the route ends
an-army: an army
an-army-number: the army's number after the power's name
an-improvement: 'what to build: a road, temple, port or trading post'
some-units: 'the units: militia, mercenaries or guard'
the-word-games: the word "games" (an army with no order holds anyway)
the-word-guard: the word "guard" (only the council creates an army)

# Refusals
wrong-stage: This order belongs to the {{wanted}} stage, and the game is in {{current}}. Send it then.
no-standing-orders: This game has no standing orders.
repeats: 'Line {{earlier}} already settles this: {{subject}}. Keep one of the two lines.'
claim-motion: the motion to {{motion}}
claim-guard: what becomes of the guard
claim-province: what becomes of {{place}}
claim-vote: your vote on motion {{number}}
claim-veto: your veto of motion {{number}}
claim-disband: disbanding {{army}}
claim-games: the games, which a family holds once a turn
claim-move: the move of {{army}}
overspent-talents: These orders cost {{spent}} {{plural spent "talent" "talents"}}, and your treasury holds {{held}}. Spend less.
overspent-hired: You assign {{spent}} {{plural spent "mercenary" "mercenaries"}}, and hired {{held}} this turn. Those already serving can't change armies.
overspent-levies: You assign {{spent}} militia, and the council levied {{held}} this turn.
not-a-province: '{{place}} is not a province.'
not-a-sea: '{{place}} is not a sea area, and squadrons go to sea areas.'
not-owned: '{{power}} doesn''t own {{place}}. Choose one of its provinces.'
is-occupied: '{{place}} is occupied by {{power}}. Free it first.'
is-in-revolt: '{{place}} is in revolt. Put it down with an army first.'
not-ruler: Only the ruling family, the {{ruler}}, may order this.
no-such-army: '{{power}} has no army {{army}}.{{#if armies}} It has {{and armies}}.{{/if}}'
not-in-command: The {{family}} command {{army}}, not you.
too-many-motions: A family may table {{most}} {{plural most "motion" "motions"}} a turn. One levy may name several provinces.
foreign-family: The {{family}} are not a family of {{power}}.
army-limit: With {{provinces}} {{plural provinces "province" "provinces"}} the army limit is {{limit}}, and the power already has {{armies}}.
not-vacant: Troops already stand {{at place}}. A new army needs a vacant province.
too-many-commands: The {{family}} already command {{and armies}}, which is all that a family may.
already-commands: The {{family}} already command {{army}}.
already-governs: The {{family}} already govern {{place}}.
already-rules: The {{family}} already rule.
capital-governor: '{{place}} is the capital, which has no governor.'
freedom-at-limit: Freedom is already {{freedom}}, and can go no further.
levied-twice: '{{place}} is named twice, and a province gives one unit a turn.'
too-few-people: '{{place}} has a population of {{num population}}, and a levy needs {{num least}}.'
has-guard: A family has only one guard, and you have yours.
no-guard: You have no guard. Create one in the decisions stage.
guard-in-reserve: Your guard is already in reserve.
guard-elsewhere: Your guard serves in {{army}}.
pays-itself: You can't pay yourself. Name another family.
family-out: The {{family}} are out of the game.
not-occupied: '{{power}} doesn''t occupy {{place}}. An army must take it first.'
owned-by-power: '{{place}} belongs to {{power}}. A power''s province can only be annexed.'
annex-barbarian: '{{place}} is barbarian, so it can''t be annexed. It can be taken into your sphere.'
annex-enemy: Enemy troops stand {{at place}}. Drive them out first.
annex-no-chain: No unbroken chain of your provinces, clients and sea areas links {{place}} to the capital, {{capital}}.
no-such-motion: 'There is no motion {{number}}: your council has {{#if tabled}}{{tabled}}{{else}}none{{/if}}.'
motion-twice: Motion {{number}} is named twice.
veto-not-yours: Motion {{number}} takes no army from you, so you can't veto it. Vote no instead.
veto-no-immunity: Your immunity has run out, so you can't veto motion {{number}}. Vote no instead.
bid-too-low: The lowest bid is {{least}} {{plural least "talent" "talents"}}. Each number is the price offered for one unit.
too-many-bids: This line brings your bids to {{bids}}, and a family may make {{most}}.
too-few-units: '{{army}} has {{units}}{{#if lines}}, and after line {{and lines}} there is {{left}} left{{/if}}. You can''t disband more.'
out-of-reach: '{{army}} can''t be reinforced {{at place}}. It must be in or next to a province that your power owns, a civilised one that it occupies or a client minor, or on one of its sea areas.'
already-built: '{{place}} already has a {{work}}.'
no-coast: '{{place}} has no coast for a port.'
sea-out-of-reach: '{{power}} can''t reach the {{place}}: it needs a neighbouring sea area, or a calm province with a port on that coast.{{#if seas}} Within reach: {{seas}}.{{/if}}'
stands-elsewhere: '{{army}} stands {{at place}}, so its route must start there.'
not-adjacent: '{{from}} doesn''t border {{to}}, and a route names every step. {{#if route}}This one is lawful: {{join route " → "}}.{{else}}{{from}} borders {{and borders}}.{{/if}}'
wild-land: '{{place}} is wild land, which nothing may enter.'
route-repeats: The route has {{place}} twice, counting its start. An army that stays needs no order.
sea-not-ours: Your power doesn't control the {{place}}. A fleet must take it in an earlier turn.
no-port: '{{place}} has no port, and an army embarks only at one that stood before this stage.'
embarks-twice: Entering the {{place}} would be a second embarkation, and an army has one a turn.
ends-at-sea: The route ends in the {{place}}, and must end on land.
too-far: The route has {{steps}} steps. An army makes {{plain}}, or {{byRoad}} if a road stood on its route before this stage.
seating: This scenario seats 1 to {{most}} people.

# Warnings
warn-no-army: You command no army, and mercenaries that join none of yours this turn will leave.
warn-may-veto: 'A vote against is not a veto. You have immunity: to be sure of your army, add the line "veto {{number}}".'
warn-outcome: This is what will happen. {{fate}}
warn-ally: Allied troops stand {{at end}}. Unless they leave first, the army will end its move {{at place}}.
warn-siege: Leaving lifts the siege of {{place}}. If the army stays, it takes the province as the turn ends.
warn-fleet: A fleet holds {{most}} squadrons, so {{lost}} will be paid for and lost.
warn-attrition: '{{army}} will end the turn {{at place}}, and unless it is reinforced, attrition will destroy it.'
warn-unassigned: 'Assigned to no army, and so to be disbanded: {{units}}.'

# Odds
forecast-battle: '{{place}}: {{army}} (power {{num power}}) against {{enemy}} ({{units}}; power {{num enemyPower}})'
forecast-sea: '{{place}}: your {{count}} against the {{fleet}} of {{power}}'
forecast-assumes: 'From the map as it stands and your own orders: other families'' orders are secret, and may change it.'
forecast-later: The army gets this far with a chance of {{percent chance}}. The odds are for that case, after its earlier losses.
forecast-landing: 'A landing: {{num penalty}} less combat power, and defeat destroys the whole army.'
forecast-cornered: 'There is no way back: defeat destroys the whole army.'
forecast-crossing: The sea crossing of {{army}}
forecast-seizure: '{{and powers}} can reach the {{place}}, where your fleet is {{fleet}}. Fleets sail first, and if the area is seized, the army is lost.'
an-odds-unit: militia, mercenaries, guard, natives or squadrons
a-condition: landing, attacker, defender, freedom, warlike or cornered
odds-freedom: Freedom runs from 0 to 100.
odds-mixed: Squadrons fight only squadrons.
odds-natives: Natives only defend, and always alone.
odds-powers: 'Combat power: {{num attack}} against {{num defence}}.'
odds-no-refuge: The defenders have nowhere to retreat, so defeat destroys them (B6).
odds-then-natives: After the army, the natives would have to be fought too (M5).
odds-overland: 'The attack is taken to come over land. For one from the sea, add ": landing".'

# Offers on the board page
tap-propose: 'Table a motion'
tap-levy: 'Levy militia'
tap-army: 'Raise an army'
tap-governor: 'Appoint a governor'
tap-commander: 'Give {{army}} a new commander'
tap-ruler: 'Change the ruling family'
tap-freedom: '{{#if rises}}Raise{{else}}Lower{{/if}} freedom by {{step}}'
tap-create: 'Create a guard ({{cost}} {{plural cost "talent" "talents"}})'
tap-pay: 'Pay another family'
tap-annex: 'Annex'
tap-sphere: 'Take into the sphere'
tap-yes: 'Vote yes'
tap-no: 'Vote no'
tap-abstain: 'Abstain'
tap-veto: 'Veto'
tap-bid: 'Bid for mercenaries'
tap-assign: 'Reinforce {{army}}'
tap-recall: 'Recall the guard from {{army}}'
tap-disband-units: 'Disband units of {{army}}'
tap-disband: 'Disband all of {{army}}'
tap-build: 'Build a {{work}} ({{cost}} {{plural cost "talent" "talents"}})'
tap-games: 'Hold games ({{cost}} {{plural cost "talent" "talents"}})'
tap-fleet: 'Send squadrons ({{cost}} {{plural cost "talent" "talents"}} each)'
tap-move: 'March {{army}}'
tap-move-by: 'March {{army}}, and choose the route'
route: '{{join route " → "}}'
pick-where: 'Where?'
pick-route: 'By which route?'
pick-family: 'Which family?'
pick-talents: 'How many talents?'
pick-price: 'How many talents for each unit?'

# What is due
task-decisions: 'Decisions: table motions, create a guard or pay another family{{#if rules}}; as ruler, settle the fate of occupied provinces{{/if}}. You have {{treasury}} {{plural treasury "talent" "talents"}}.'
task-council: 'Council: {{#if agenda}}vote, and {{/if}}bid for mercenaries. You have {{treasury}} {{plural treasury "talent" "talents"}}.{{#if agenda}} The motions: {{join agenda "; "}}.{{/if}}'
task-actions: 'Actions: reinforce and move your armies, build, send squadrons. You have {{treasury}} {{plural treasury "talent" "talents"}}.{{#if hired}} Mercenaries to assign: {{hired}}.{{/if}}{{#if levies}} Militia to assign: {{levies}}.{{/if}}'
fallback-decisions: The family tables nothing and spends nothing.
fallback-council: The family votes for its own motions, abstains on the rest, and makes no bid.
fallback-actions: The armies stay where they are, and unassigned units are disbanded.

# The balance sheet, rankings and map
sheet-house: 'The {{family}}: treasury and guard'
sheet-council: '{{power}}: freedom {{freedom}}, militia power {{num militiaPower}}'
sheet-armies: 'The power''s armies: {{count}}, with a limit of {{limit}}'
sheet-provinces: The power's provinces
sheet-dependencies: Occupations and clients
sheet-fleets: Fleets, in squadrons
sheet-prices: Prices in this stage, in talents
row-treasury: Treasury, in talents
row-income: Income a turn, as things stand
row-guard: Personal guard
row-bonus: Auction bonus
row-hired: Mercenaries to assign
row-levies: Militia for the ruler to assign
guard-state: '{{#if guard}}in {{#if army}}{{army}}{{else}}reserve{{/if}}, power {{num power}}{{else}}none (it would have power {{num power}}){{/if}}'
ruling: '{{family}} (ruler)'
family-of: '{{family}} ({{power}})'
army-cell: '{{army}}, {{family}}{{#if immunity}} (immune through turn {{immunity}}){{/if}}'
camp-cell: '{{place}}{{#if siege}}, besieging{{/if}}{{#if attrition}}, attrition{{/if}}'
loyalty-cell: '{{loyalty}}{{#if risk}} (risk {{percent risk}}){{/if}}'
state-capital: capital
state-governor: governed by the {{family}}
state-no-governor: no governor
state-post: trading post of the {{family}}
state-revolt: in revolt{{#if last}}, secedes as this turn ends{{/if}}
state-occupied: occupied by {{power}}
state-siege: besieged by {{army}}
state-client: client{{#if occupier}}, occupied by {{occupier}}{{/if}}
state-ours: occupied{{#if annex}}; may be annexed{{/if}}{{#if sphere}}; may join the sphere{{/if}}
survey-wild: wild land, which no army enters
survey-fleet: '{{fleet}} {{plural fleet "squadron" "squadrons"}}'
survey-civilised: civilised
survey-barbarian: barbarian
survey-population: 'population {{num population}}'
survey-loyalty: 'loyalty {{loyalty}}'
survey-warlike: warlike tribes
survey-mercenaries: mercenaries for hire
survey-seafaring: seafarers
survey-force: '{{#if army}}{{army}}: {{/if}}{{units}} (power {{num power}})'
price-mercenary: a mercenary, lowest bid
price-squadron: squadron
column-number: 'No.'
column-motion: Motion
column-proposer: Moved by
column-family: Family
column-influence: Influence
column-talents: Talents
column-score: Score
column-army: Army
column-place: Place
column-units: Units
column-power: Strength
column-province: Province
column-population: Pop.
column-loyalty: Loyalty
column-state: State
column-state-power: Power
column-calm: Calm provinces
column-clients: Clients
standings-families: Families
standings-powers: Powers
measure: Score of each power's leading family
legend: Figures are units or squadrons; * marks a guard.

# Help
help-decisions: 'Decisions: {{form}}'
help-council: 'Council: {{form}}'
help-actions: 'Actions: {{form}}'
help-any: 'Any stage: {{form}}'
form-propose: '"propose army in Latium under Fabii", "propose commander Valerii for rome-1", "propose levy in Latium, Umbria", "propose governor Fabii for Umbria", "propose ruler Fabii", "propose freedom up"'
form-create: '"create guard"'
form-pay: '"pay 3 to Fabii"'
form-annex: '"annex Apulia" (the ruler)'
form-sphere: '"sphere Liguria" (the ruler)'
form-vote: '"vote yes 1, 3", "vote no 2"'
form-abstain: '"vote abstain 2"'
form-veto: '"veto 2" (a commander with immunity)'
form-bid: '"bid 4, 3, 3" (three bids, for one unit each)'
form-disband: '"disband 1 militia, 1 merc from rome-1", "disband rome-1"'
form-recall: '"recall guard"'
form-assign: '"assign guard, 2 mercenaries to rome-1", "assign 2 militia to rome-1" (militia by the ruler)'
form-build: '"build temple in Latium" (or road, port, trading post)'
form-hold: '"hold games in Umbria"'
form-fleet: '"fleet 2 to Ionian Sea"'
form-move: '"move rome-1 to Campania", "move rome-1 from Latium via Tyrrhenian Sea to Corsica"'
form-pass: '"pass"'
primer-aim: 'You are the {{family}}, a great family of {{power}}.{{#if rivals}} The {{and rivals}} are your allies in war and your rivals in all else.{{/if}} One family wins: after turn {{lastTurn}} (or sooner, if a power owns {{provincesToWin}} calm provinces) each scores its influence, plus {{province}} for each calm province of its power and {{client}} for each client. Victories, conquests, buildings and games bring influence.'
primer-decisions: 'A turn has three stages, and in each all families write secretly and at once. In decisions you table up to {{motions}} motions: a new army, a levy of militia, a governorship (which pays income). For {{guard}} talents you may also create a personal guard, the strongest unit in the game. With nothing to do, write "pass".'
primer-council: 'In council you vote with your whole influence ("vote yes 1"), so it pays to bargain first. At the same time {{mercenaries}} mercenary units go to sealed bids: "bid 3, 2" is two bids, for one unit each.'
primer-actions: 'In actions you assign new units to armies, build, and march up to {{spaces}} steps, naming each. Strength in battle is combat power plus a roll. An army takes a province by ending two turns in it (one, if it is barbarian), and each such turn costs it a unit. The ruler may then annex it. Watch loyalty: unhappy provinces revolt.'
primer-credits: Great Powers is a forum game of 2014, posted by Shapsug. Its chapter on armies is followed here; the other rules and the map are house rules of ours. This referee is unofficial.

# For the web pages
game-name: Great Powers
game-blurb: Noble families of the ancient Mediterranean contend in its councils and lead its armies.
