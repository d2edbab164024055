# The turn
calendar-combat: 'Round {{round}}: {{power}}, combat'
calendar-noncombat: 'Round {{round}}: {{power}}, noncombat'
task-combat: '{{power}}, round {{round}}, first mail: {{#if isHomeless}}make your combat moves. Without your capital you can''t buy.{{else}}declare war, buy with {{money}} IPC, and make your combat moves.{{/if}} If you fight no battle, you can end the turn in this mail: add a line "noncombat", with your other moves and placements below it.'
task-noncombat: '{{power}}, round {{round}}, second mail: make your noncombat moves and land your aircraft.{{#if bought}} Place {{bought}}.{{/if}}'
fallback-combat: Nothing is bought and nothing moves. Ships that share a zone with enemy warships fight.
fallback-noncombat: The referee lands your aircraft, places your units, starting at the capital, and collects your income.
verdict: The {{side}} win the war in round {{round}}.

# Reading orders
a-condition: '"bombard", "keep land" or "losses"'
a-facility: '"factory", "air base" or "naval base"'
a-standing-verb: '"all" or a standing order''s verb'
factory: factory
clear-form: 'Only standing orders can be cleared: losses, scramble, intercept, kamikaze, submerge, ask, divert, muster, or all.'
retreat-form: 'Say when to retreat: "retreat from France after 2 rounds", "retreat from France below 3 land units", or "retreat from France when 1 or fewer defenders". To decide after each round, write "ask in France".'
submerge-form: 'In attack, write "submerge in sz110 after 1 round". For defence, write "submerge always", "never", "alone" or "ask".'
which-factory: 'Say which factory: "minor factory", "major factory" or "upgrade".'
wrong-state: 'That word doesn''t go with "{{unit}}". Only a battleship or a carrier is damaged, and only a transport or a carrier is empty or loaded.'
not-a-unit: '"{{unit}}" is a facility, and this order takes units.'
no-muster: Only France musters troops when its capital is freed.
muster-too-large: A muster is land or air units worth at most {{limit}} IPC.

# Orders as understood
way: '{{force}} from {{the from}} to {{the to}}{{#if via}} by way of {{the via}}{{/if}}'
order-declare: Declare war on {{the enemy}}
order-buy: Buy {{force}}
order-repair: Repair {{points}} damage to the {{target}} in {{the place}}
order-move: Move {{way}}{{#if cargo}}, carrying {{cargo}}{{/if}}
order-raid: Send {{way}} to bomb the {{target}}
order-ship: Ship {{way}}
order-load: Load {{way}}{{#if carrier}}, onto the transports of {{the carrier}}{{/if}}
order-unload: Unload {{way}}
order-attack: Attack the enemy in {{the place}}
order-ignore: Leave the submarines and transports in {{the place}} alone
order-keep: In {{the place}}, lose the last land unit only after all aircraft
order-bombard: '{{#if force}}Bombard {{the place}} from {{the zone}} with {{force}}{{else}}Do not bombard {{the place}} from {{the zone}}{{/if}}'
order-retreat: Retreat from {{the place}}{{#if to}} to {{the to}}{{/if}} {{when}}
when-rounds: after round {{count}}
when-units: once fewer than {{count}} units are left
when-land-units: once fewer than {{count}} land units are left
when-fewer-defenders: 'once {{count}} or fewer defenders are left'
when-more-defenders: 'if {{count}} or more defenders are left after a round'
when-at-most: against at most {{count}} attackers
order-dive: Submerge in {{the place}} {{#if rounds}}after round {{rounds}}{{else}}at once{{/if}}
order-place: Place {{force}} in {{the place}}{{#if factory}}, from the factory in {{the factory}}{{/if}}
order-pass: Give no orders in this step
order-losses: 'Take losses{{#if place}} in {{the place}}{{/if}} in this order: {{types}}, then the rest'
order-scramble: Scramble {{#if count}}up to {{count}}{{else}}no{{/if}} aircraft from {{the place}}{{#if to}} to {{the to}}{{/if}}{{#if limit}}, {{limit}}{{/if}}
order-intercept: Intercept raids on {{the place}} with {{#if count}}up to {{count}}{{else}}no{{/if}} {{plural count "fighter" "fighters"}}{{#if limit}}, {{limit}}{{/if}}
order-submerge-always: Defending submarines{{#if place}} in {{the place}}{{/if}} always submerge
order-submerge-never: Defending submarines{{#if place}} in {{the place}}{{/if}} never submerge
order-submerge-alone: Defending submarines{{#if place}} in {{the place}}{{/if}} submerge once their side has nothing else in the battle
order-submerge-ask: Ask before each round whether defending submarines{{#if place}} in {{the place}}{{/if}} submerge
order-divert: Aircraft left without a base or deck in {{the place}} fly to {{the to}}
order-muster: When the capital is first freed, muster {{force}}
order-clear: Clear {{#if topic}}your "{{topic}}" orders{{else}}all your standing orders{{/if}}
verb-losses: losses
verb-scramble: scramble
verb-intercept: intercept
verb-submerge: submerge
verb-divert: divert
verb-muster: muster
verb-kamikaze: 'kamikaze'
verb-ask: 'ask'

# Refusals: politics and money
combat-step-only: 'This order belongs with the combat moves: in a turn''s first mail, and above any line "noncombat". Only noncombat moves and placements come afterwards.'
noncombat-step-only: 'Units are placed after the battles, in the turn''s second mail. If you fight none, add a line "noncombat" and place them below it.'
own-side: '{{cap (the power)}} is on your own side.'
too-early: Unless the Axis provoke you, you can't declare war before round {{round}}.
not-a-strict-neutral: War is declared on a power or on a strict neutral, and {{the place}} is neither. A neutral that leans to the enemy needs no declaration.
declared-without-attack: No line attacks {{the place}}. Attack it, or drop the declaration.
capital-lost: While your capital is in enemy hands you can't buy, repair or place. You can still move and fight.
too-dear: This line costs {{cost}} IPC, and you have {{money}} left{{#if bought}} after buying {{bought}}{{/if}}.
not-for-sale: A {{unit}} can't be bought.
no-facility: '{{cap (the place)}} has no {{target}}.'
not-yours: You repair only the facilities that you control, and {{the place}} isn't yours.
too-little-damage: The {{target}} in {{the place}} has only {{damage}} damage to repair.

# Refusals: movement
going-nowhere: This move starts and ends in {{the place}}. To go out and come back, name the way with "via".
out-of-range: '{{cap (the to)}} is too far from {{the from}}: this {{unit}} can move {{range}} more {{plural range "space" "spaces"}}.'
route-too-long: This route takes {{steps}} moves, and the {{unit}} has {{range}}.
needs-transport: Land units reach {{the place}} only aboard a transport. Use "ship" or "load".
hostile-territory: '{{cap (the place)}} is hostile, and attacks belong in the turn''s first mail.'
hostile-zone: '{{cap (the place)}} holds an enemy surface warship. In a noncombat move only submarines may enter.'
stopped-at-sea: Ships stop on entering {{the place}}, where the enemy has a surface warship. Go round it, or end the move there.
stopped-by-destroyer: An enemy destroyer stops submarines in {{the place}}. Go round it, or end the move there.
stopped-on-land: Land units stop on entering {{the place}}, which is hostile. Only a tank blitzes, and only through a territory with no unit and no facility.
blitz-unnamed: 'The way leads through hostile territory, such as {{the place}}. A blitz is never assumed: add "via {{place}}".'
mech-needs-tank: Each mechanized infantry that blitzes through {{the place}} needs a tank of its own on the same route.
canal-shut: 'Your ships can''t pass the {{canal}}: your side must have controlled {{the places}} since the turn began.'
not-at-war: You are not at war with {{the power}}, which holds {{the place}}. Declare war in the turn's first mail, or keep out.
not-yet-friends: '{{cap (the place)}} belongs to {{the power}}. Your units can''t enter or fly over it until you are both at war.'
bystander: '{{cap (the place)}} holds units of {{the power}}, with which you are not at war. Declare war on it too.'
neutral-in-peace: '{{cap (the place)}} is neutral, and a power at peace keeps out of all neutrals.'
neutral-friendly: '{{cap (the place)}} leans to your side. Only land units may enter it, by ending a noncombat move there.'
neutral-closed: '{{cap (the place)}} is neutral. Nothing passes through it or flies over it.'
neutral-strict: '{{cap (the place)}} is a strict neutral. To attack it, add "declare war on {{place}}"; every strict neutral will then lean to the other side.'
just-claimed: '{{cap (the place)}} joins you only this turn, so nothing passes through it or lands there yet.'
guns-claim-nothing: AA guns can't bring {{the place}} over. Send another land unit there first.
guns-never-attack: AA guns take no part in an attack. Move them in the turn's second mail.
no-attack-there: A combat move must end in an attack, and there is none in {{the place}}. Keep this move for the turn's second mail.
unarmed-entry: '{{cap (the place)}} is hostile, and none of your units there has an attack value. Send a warship or an aircraft along.'
no-way-home: A {{unit}} sent to {{the place}} would have {{range}} range left, and no territory or free deck within it once the others had landed. Send it from nearer, or keep a carrier in reach.
no-landing-there: 'Aircraft can''t land in {{the place}}: it must have been friendly since the turn began.'
bomber-at-sea: A strategic bomber can't land in {{the place}}. Only fighters and tactical bombers use decks.
no-deck: '{{cap (the zone)}} has free deck space for {{free}} aircraft, and your orders bring more. Bring a carrier, or land elsewhere.'
home-waters: While you are at peace, a {{unit}} ends its move only in {{or zones}}.
spent: Of your {{held}} in {{the place}}, {{#if left}}only {{left}}{{else}}none{{/if}} can still move. A unit that moved, fought or was raised this turn stays where it is.
trapped: Aircraft in {{the place}} are trapped aboard a damaged carrier until it is repaired. Of {{held}}, {{left}} can fly.
just-arrived: A unit obeys one move line in a step, and those that arrived in {{the place}} have had theirs. Give the whole way in one line, with "via".

# Refusals: transports
no-such-transport: This line asks for {{wanted}} of your transports in {{the place}}, and {{#if left}}only {{left}}{{else}}none{{/if}} can obey it. One that has unloaded can't sail again.
not-off-the-coast: '{{cap (the zone)}} is not a sea zone next to {{the place}}.'
not-a-friends-ship: 'You can use the transports of {{the power}} only once you are friends: on one side, and both at war.'
no-transport: '{{cap (the power)}} has no transport in {{the zone}} that can still load. For a friend''s transport, name its power: "onto britain sz110".'
no-room-aboard: The transports in {{the zone}} have no room for {{force}}. Each carries one land unit plus one infantry.
too-few-transports: It takes {{needed}} empty {{plural needed "transport" "transports"}} to carry {{force}}, and {{the zone}} has {{left}}.
ship-needs-route: '"Ship" needs every zone after "via", first to last: "ship 2 inf from Germany to Novgorod via sz114, sz115".'
only-land-units-board: Only land units board a transport, and a {{unit}} is not one.
no-loading-there: '{{cap (the place)}} holds an enemy surface warship, so transports can''t use it for this.'
not-aboard: This line asks for more than you have aboard in {{the zone}}, which is {{force}}.
transport-spent: That transport in {{the place}} moved, unloaded or fought earlier in this turn, and can do no more.
one-beach: A transport unloads into one territory, and this one already unloads into {{the place}}.
friends-transport-waits: Units that board a friend's transport leave it in a later turn.
loaded-without-landing: Units that load from {{the place}} in a combat move must land in a hostile territory in the same mail. Unload them, or load them in the second mail.
unescorted-landing: An enemy submarine lies in {{the place}}. A landing from there needs a warship of yours to end its combat move in that zone.

# Refusals: raids and battles
only-aircraft-raid: Only aircraft take part in a raid, and a {{unit}} is not one.
bases-only: Tactical bombers raid only bases. Add "on air base" or "on naval base".
escort-without-raid: These fighters have no bomber to escort to {{the place}}. To attack its units, use "move".
cannot-ignore: '{{cap (the place)}} holds an enemy surface warship, which can''t be ignored.'
no-battle-there: Your orders bring no battle in {{the place}}.
no-submarine-there: You have no submarine in {{the place}}.
no-way-back: 'You can''t retreat to {{the to}}, only to a friendly space from which an attacker entered{{#if ways}}: {{or ways}}{{else}}, and there is none{{/if}}.'
no-landing-to-cover: Ships bombard only for a landing, and none goes from {{the zone}} to {{the place}}.
cannot-bombard: Only battleships and cruisers bombard.
too-many-guns: One ship bombards for each unit that lands from its zone, which leaves room for {{room}} against {{the place}}.
too-few-guns: 'The ships in {{the zone}} that are still free to bombard are: {{force}}.'

# Refusals: placement
not-bought: This line places more than is waiting, which is {{force}}.
cannot-stand-there: A {{unit}} can't be placed in {{the place}}. Ships go in a zone next to a factory, and troops and bombers in its territory.
no-factory: No factory that you have controlled since the turn began serves {{the place}}.{{#if factories}} Yours are in {{the factories}}.{{/if}}
over-capacity: '{{cap (the factories)}} can turn out {{capacity}} units this turn, and the other lines leave room for {{room}}.'
own-carriers-only: New aircraft go only on your own undamaged carriers, and {{the zone}} has too few.
not-held: A facility goes in a territory that you have controlled since the turn began, and {{the place}} is not one.
not-homeland: A major factory stands only in your own original territory, and {{the place}} is not one.
too-poor: This factory needs a territory worth {{least}} IPC, and {{the place}} is worth {{ipc}}.
no-coast: A naval base needs a coast, and {{the place}} has none.
nothing-to-upgrade: '{{cap (the place)}} had no minor factory to upgrade when the turn began.'
one-of-a-kind: '{{cap (the place)}} can have only one factory, one air base and one naval base.'

# Warnings and odds
warn-already-at-war: You are already at war with {{the power}}.
warn-strict: This turns every strict neutral to the other side.
warn-no-way-back: There is no way back from {{the place}}, so only aircraft can retreat.
warn-no-bombardment: There will be a battle in {{the zone}}, so its ships won't bombard.
warn-over-capacity: You buy {{count}} units, and your factories can turn out {{capacity}}. The rest will be refunded.
warn-nothing-bought: You buy nothing with your {{money}} IPC, and the second mail takes no purchases.
warn-aircraft-alone: Only aircraft attack {{the place}}, and aircraft take no territory.
warn-refund: No line places {{force}}, and the referee can't, so the price will be refunded.
warn-unplaced: No line places {{force}}, so the referee will, in {{the place}}.
warn-ditching: '{{force}} in {{the place}} can reach no territory or free deck, and will be lost.'
odds-mixed: Ships and land units don't fight each other. For ships behind a landing, give the condition "bombard 1 bb, 1 cruiser".
odds-land-only: These conditions are for battles on land.
odds-trapped: 'Aircraft on damaged carriers are left out, since they don''t defend (M10).'
forecast-title: The attack on {{the place}}
forecast-raid-title: The raid on {{the place}}
forecast-raid: On average, flak downs {{num losses}} aircraft, and the bombs do {{num damage}} damage before the facility's limit.{{#if fighters}} Up to {{fighters}} {{plural fighters "fighter" "fighters"}} could intercept first.{{/if}}
forecast-scramble: The air base in {{the base}} holds {{force}}, and up to 3 may scramble. The odds leave them out.
forecast-capture: The chance of winning with a land unit left to take the territory is {{percent chance}}.
forecast-landing: The odds suppose that all the troops get ashore.
forecast-no-retreat: The odds are for a fight to the end, without your retreat.

# The chronicle
chronicle-opening: 'Spring 1940. The phoney war is over: German armour stands on the French frontier, while Moscow and Washington look on.'
chronicle-quiet:
  - '{{cap (the power)}} attacks nobody. The communiqués speak of patrol activity.'
  - '{{cap (the power)}} keeps its powder dry.'
  - The guns of {{the power}} are silent, for now.
chronicle-regroups:
  - '{{cap (the power)}} brings up its reserves.'
  - Troop trains run all night for {{the power}}.
  - '{{cap (the power)}} redraws its lines, and calls it a plan.'
chronicle-waits:
  - The forces of {{the power}} stay where they are.
  - '{{cap (the power)}} waits on events.'
chronicle-war:
  - '{{cap (the power)}} declares war on {{the enemy}}!'
  - 'The ambassador of {{the power}} asks for his passports: it is war with {{the enemy}}!'
chronicle-neutrals-turn: '{{cap (the power)}} tramples the neutrality of {{the place}}! Every other strict neutral now looks to the {{side}}.'
chronicle-scramble:
  - The pilots of {{the power}} scramble, and race to {{the zone}}.
  - 'Sirens in {{the base}}: the air base sends its squadrons out over {{the zone}}.'
chronicle-raid:
  - The bombers of {{the power}} leave fires burning in {{the place}}.
  - '{{cap (the power)}} bombs {{the place}}. The repair crews won''t sleep tonight.'
chronicle-raid-fails: '{{cap (the power)}} raids {{the place}}, and has nothing to show for it.'
chronicle-swept: The aircraft of {{the power}} wipe out the defenders of {{the place}}, but no soldier is there to take it.
chronicle-held:
  - '{{cap (the power)}} attacks {{the place}}, and none of the attackers comes back.'
  - '{{cap (the place)}} holds: the assault of {{the power}} is cut to pieces.'
  - The offensive of {{the power}} in {{the place}} ends in disaster.
chronicle-mutual: In {{the place}}, {{the power}} and its enemies destroy each other to the last.
chronicle-retreated:
  - '{{cap (the power)}} attacks in {{the place}}, and thinks better of it.'
  - '{{cap (the power)}} breaks off the battle in {{the place}}. The communiqué calls it a reconnaissance in force.'
chronicle-standoff: In {{the place}}, {{the power}} and its quarry lose each other in the grey water.
chronicle-sea-won:
  - '{{cap (the power)}} sweeps {{the place}} clear of the ships of {{the enemies}}.'
  - '{{cap (the power)}} wins the battle of {{the place}}.'
  - '{{cap (the enemies)}} will hear no more from {{the place}}: the sea there belongs to {{the power}}.'
chronicle-sea-held:
  - The attack of {{the power}} in {{the place}} goes to the bottom.
  - The ships of {{the enemies}} beat off {{the power}} in {{the place}}.
chronicle-landing-fails: The troops of {{the power}} never reach the beaches of {{the place}}.
chronicle-claimed:
  - '{{cap (the place)}} throws in its lot with {{the power}}.'
  - The troops of {{the power}} are met with flowers in {{the place}}.
chronicle-capital-falls:
  - '{{city}} falls! {{cap (the power)}} marches in, and the government of {{the enemy}} leaves without its gold.'
  - The flag of {{the power}} flies over {{city}}! {{cap (the enemy)}} has lost its capital.
chronicle-capital-freed: '{{city}} is free! {{cap (the power)}} drives out {{the enemy}}, and the government of {{the owner}} comes home.'
chronicle-city:
  - '{{cap (the power)}} takes {{city}} from {{the enemy}}!'
  - '{{city}} changes hands: {{the enemy}} is out, and {{the power}} is in.'
chronicle-liberated:
  - '{{cap (the power)}} frees {{the place}} from {{the enemy}}.'
  - '{{cap (the power)}} drives {{the enemy}} out of {{the place}}.'
chronicle-retaken:
  - '{{cap (the power)}} wins back {{the place}}.'
  - '{{cap (the enemy)}} does not keep {{the place}} for long: {{the power}} is back.'
chronicle-occupied:
  - '{{cap (the power)}} occupies {{the place}} without a shot.'
  - The columns of {{the power}} roll into {{the place}}, and find nobody to fight.
chronicle-neutral-falls:
  - '{{cap (the power)}} overruns {{the place}}, whose neutrality was no armour.'
  - The army of {{the place}} fights, and loses to {{the power}}.
chronicle-landed:
  - '{{cap (the power)}} storms ashore in {{the place}}, and takes it from {{the enemy}}.'
  - The landing of {{the power}} in {{the place}} succeeds.
chronicle-taken:
  - '{{cap (the power)}} breaks the defence of {{the place}}, and takes it.'
  - '{{cap (the enemy)}} loses {{the place}} to {{the power}}.'
  - After hard fighting, {{the place}} falls to {{the power}}.
chronicle-rising: The streets of the capital rise, and {{the power}} has an army again.
chronicle-convoy:
  - Raiders fall on the convoys of {{the power}}.
  - Not every convoy of {{the power}} makes port.
chronicle-claim: The {{side}} hold the cities that decide the war! They have only to keep them.
chronicle-claim-lapsed: Victory slips from the hands of the {{side}}. The war goes on.
chronicle-victory: The guns fall silent. The {{side}} have won the war!

# Notes
sentences: '{{join sentences " "}}'
note-bought: '{{cap (the power)}} buys {{force}}.'
note-repaired: '{{cap (the power)}} repairs {{points}} damage to the {{target}} in {{the place}}.'
note-refitted: The naval base repairs {{force}} of {{the power}} in {{the zone}} (B3).
note-conquered: '{{cap (the place)}} ({{ipc}} IPC) passes to {{the owner}} by conquest{{#if original}}, since its original owner, {{the original}}, is on the other side (C12){{else}}. It began neutral, so whoever takes it keeps it (L1){{/if}}.'
note-retaken: '{{cap (the place)}} ({{ipc}} IPC) goes back to {{the owner}}, which retook its own territory from {{the loser}} (L5).'
note-liberated: '{{cap (the place)}} ({{ipc}} IPC) is liberated: {{the power}} took it, but control and income go to its original owner, {{the owner}}, whose capital is not in enemy hands (L5).'
note-in-trust: '{{cap (the place)}} ({{ipc}} IPC) is held in trust by {{the power}}, because the capital of its original owner, {{the original}}, is in enemy hands. {{cap (the power)}} collects its income until that capital is freed (L6).'
note-returned: '{{cap (the place)}} ({{ipc}} IPC), which {{the loser}} held in trust, returns to {{the owner}} now that its capital is free (L8).'
note-capital-freed: '{{cap (the place)}} ({{ipc}} IPC) is the capital of {{the owner}}, and a freed capital always goes to its own power, which buys and collects again. {{cap (the loser)}} pays nothing (L4).'
note-claimed: '{{cap (the place)}} ({{ipc}} IPC) leaned to the side of {{the power}}, and passes to it as the first to enter (N2).'
note-downgraded: Its major factory becomes a minor one (C12).
note-facilities: With it {{#if facilities.[1]}}go{{else}}goes{{/if}} the {{and facilities}}, and any damage (L9).
note-guns: The AA guns of {{the powers}} stay there, and keep their owner (L10).
note-plundered: '{{cap (the power)}} seizes the treasury of {{the loser}}: {{amount}} IPC (L2). Until its capital is freed, {{the loser}} moves and fights, but buys and collects nothing (L3).'
note-neutral-joins: '{{cap (the place)}} was attacked and not taken, so it joins the {{side}} with its survivors (N4).'
note-raised: '{{cap (the power)}} gains {{force}} in {{the place}} ({{rule}}).'
note-flew: The referee lands {{force}} of {{the power}} from {{the from}} in {{the to}} ({{rule}}).
note-ditched: '{{cap (the power)}} loses {{force}} in {{the place}}, for want of anywhere to land ({{rule}}).'
note-placed: '{{cap (the power)}} places {{force}} in {{the place}}.'
note-refunded: 'Not placed, and refunded for {{amount}} IPC: {{force}} (U4).'
note-no-income: '{{cap (the power)}} collects nothing while its capital is in enemy hands (L3).'
note-claim: The {{side}} win if they still meet the terms of victory when the turn comes back to {{the power}} (V2).
money-repair: 'Repairs: {{target}} in {{the place}}'
money-convoy: Convoys lost
money-objective: 'Objective: {{objective}}'
fate-battle: 'Fought: {{result}}.'
fate-taken: 'Carried out: {{the place}} is taken.'
fate-raid: 'Flown: the raid did {{damage}} damage.'
fate-no-landing: 'The landing failed: {{force}} never got ashore (A1).'
fate-not-needed: It never came to that.

# Logs
contingent: '{{power}}, {{force}}'
roster: '{{join parts "; "}}'
result-won: the attack wins
result-held: the defence holds
result-mutual: both sides are destroyed
result-retreated: the attackers retreat
result-standoff: no decision
result-open: 'undecided so far'
boost-artillery: '+1, artillery support'
boost-escort: '+1, paired with a fighter or tank'
fire-bombard: bombardment
fire-surprise: surprise strike
log-title: '{{place}}: {{result}}'
log-attack: 'Attack: {{forces}}.'
log-seaborne: 'Of these, from the sea: {{force}}.'
log-defence: 'Defence: {{forces}}.'
log-round: Round {{round}}
log-aa: '{{power}}, AA guns, {{shots}} {{plural shots "shot" "shots"}} hitting on {{target}}: {{hits}} {{plural hits "hit" "hits"}}'
log-lost: 'Lost: {{forces}}.'
log-damaged: 'Hit, and still afloat: {{forces}}.'
log-drowned: 'Lost with their transports: {{forces}}.'
log-submerged: 'Submerged: {{forces}}.'
log-defenceless: 'Defenceless, and destroyed without dice: {{forces}}.'
log-cornered: 'Unable to fight or retreat, and destroyed without dice: {{forces}}.'
log-retreated: 'Retreated{{#if to}} to {{the to}}{{/if}}: {{forces}}.'
log-survivors: 'Survivors: {{forces}}.'
log-raid-title: 'The raid on {{the place}}: {{damage}} damage'
log-interceptors: 'Interceptors: {{forces}}.'
log-target: 'Target: the {{target}}'
log-flak: Flak, hitting on 1, downs {{#if force}}{{force}}{{else}}nothing{{/if}}
log-bombs: 'Bombs{{#if bonus}}, +{{bonus}} for strategic bombers{{/if}}: {{damage}} damage within the limit, {{total}} in all'
log-convoy-title: 'The convoys of {{the power}}: {{loss}} IPC lost'
log-convoy: '{{zone}}: {{power}}, {{force}}'
log-convoy-rule: Each die of 3 or less costs its face, up to the worth of the territories by its zone.

# Sheets
sheet-bought: Waiting to be placed
sheet-spent: '{{place}}, done for this turn'
sheet-flying: '{{place}}, in the air, range {{range}}'
sheet-facilities: Facilities
sheet-objectives: Objectives
survey-convoy: convoy zone
survey-city: 'victory city {{city}}'
survey-strict: strict neutral
survey-pro-axis: pro-Axis
survey-pro-allies: pro-Allies
survey-attacked: has been attacked
survey-facility: '{{facility}}{{#if damage}} with {{damage}} damage{{#if isOut}} and out of action{{/if}}{{/if}}'
survey-on-decks: 'on carriers: {{force}}'
survey-trapped: 'trapped on a damaged carrier: {{force}}'
survey-aloft: 'in the air: {{force}}'
column-facility: Facility
column-damage: Damage
column-output: Output
column-objective: Objective
column-worth: Worth
column-paying: Pays now
column-original: Held for
standings-cities: Victory cities (the Axis need {{needed}})
standings-wars: At war
standings-neutrals: Neutrals that lean to a side
standings-trust: Held in trust
map-legend: land units + aircraft; at sea, warships + other units

# Help
primer-side: You lead {{the power}}, on the side of the {{side}}, together with {{the allies}}. The powers move one at a time.
primer-goal: The Axis win by holding {{needed}} of the {{cities}} victory cities, Berlin or Rome among them, for a whole round. The Allies win by holding Berlin, Rome and one of their own capitals as long.
primer-turn: Your turn is two mails, with one order on each line. In the first, buy ("buy 4 inf, 2 art") and make only the moves that attack ("move 3 inf, 1 tank from Holland to France"). You get the battles back. In the second, make your other moves, land your aircraft, and place what you bought at your factories ("place 4 inf, 2 art in Germany"). "Pass" does for either. A turn with no battle can be one mail, with a line "noncombat" between its two halves.
primer-battle: 'Each unit throws a die in each round, and hits on its attack or defence or less. Battles run to the end unless you send a retreat with the attack, or "ask in France" to decide after each round. Before any die, a defender who could scramble or intercept is asked. The cheapest units are lost first. Standing orders such as "losses art, inf" or "scramble 3 from London" decide in advance, and you can send them at any time.'
primer-peace: You start at peace. Until you are attacked or provoked, or declare war from round {{round}} on, you buy and move at home, and keep out of neutrals and of other powers' land.
primer-capital: Guard your capital. Its captor takes your treasury, and you buy and collect nothing until it is freed.
primer-credits: Axis & Allies Europe 1940 was designed by Larry Harris and published by Wizards of the Coast. This referee is unofficial.
no-crossing: 'It takes {{needed}} empty {{plural needed "transport" "transports"}} from one zone to carry this from {{the from}} to {{the to}}, and you have none that can make the way.'
two-crossings: 'The transports could go {{join one " → "}}, or {{join other " → "}}. List the zones after "via".'
tap-invade: 'Declare war, and invade'
tap-share-ship: 'Ship together with troops from a second place'
pick-source: 'With troops from where?'
tap-land: 'Land the aircraft from {{the place}}'
tap-raid: 'Bomb an enemy {{target}}'
tap-repair: 'Repair the {{target}} in {{the place}}'
tap-place-bought: 'Place what you bought'
tap-declare: 'Declare war'
tap-retreat: 'Retreat if it goes badly'
tap-bombard: 'Bombardment from {{the zone}}'
tap-dive: 'Submerge your attacking submarines'
tap-scramble: 'Scramble from here'
tap-intercept: 'Intercept raids here'
tap-divert: 'Where aircraft go if they lose their deck or base'
tap-muster: 'What to muster when the capital is freed'
tap-clear: 'Clear standing orders'
pick-points: 'How much damage?'
pick-rounds: 'After how many rounds?'
pick-topic: 'Which orders?'
choice-rounds: 'After so many rounds'
choice-units: 'With fewer than so many units left'
choice-land-units: 'With fewer than so many land units left'
choice-fewer-defenders: 'With so many defenders left, or fewer'
choice-more-defenders: 'With so many defenders left, or more'
choice-ships: 'Choose the ships'
choice-no-ships: 'None'
choice-any-zone: 'Any zone'
choice-few-attackers: 'Against at most so many attackers'
no-base: 'You have no base from which aircraft could rise there.'
fighters-first: 'Fighters always scramble before tactical bombers, so give only a number: "scramble 2 from London".'
help-declare: 'declare war on ussr: in the first mail, on a power, or on a strict neutral that you attack.'
help-buy: 'buy 4 inf, 2 art, 1 air base: in the first mail. The units are inf, art, mech, tank, aa, ftr, tac, bomber, sub, tt, dd, cruiser, cv and bb.'
help-repair: 'repair 3 factory in Germany: removes damage from a factory, air base or naval base, for 1 IPC each.'
help-move: 'move 2 tank from Poland to Belarus [via Eastern Poland]: an attack in the first mail, any other move in the second. A blitz needs "via".'
help-ship: 'ship 1 inf, 1 art from Germany to Novgorod via sz114, sz115: loads, sails and unloads. Escorts need their own move.'
help-load: 'load 2 inf from Scotland onto [usa] sz111; unload 2 inf from sz112 to Norway: the same, a step at a time.'
help-raid: 'raid 2 bomber, 1 ftr from Holland to London [on air base]: bombs a facility. Fighters escort.'
help-attack: 'attack sz109; ignore sz109: whether to fight submarines and transports that are alone in a zone.'
help-bombard: 'bombard Norway from sz112 with 1 cruiser (or none): without it, every ship that may bombard does.'
help-retreat: 'retreat from France [to Holland] after 2 rounds, below 3 [land] units, or when 1 or fewer (or more) defenders: goes with the attack.'
help-keep: 'keep land in France: loses your aircraft before your last land unit.'
help-place: 'place 3 inf in Germany; place 1 sub in sz113 [from Germany]: in the second mail.'
help-pass: 'pass: gives no orders in this step.'
help-losses: 'losses art, inf [in France]: a standing order for which units you lose first.'
help-scramble: 'scramble 3 from London [to sz110] [against at most 4]; scramble none: a standing order for an air base, or your answer when you are asked.'
help-intercept: 'intercept 2 in London [against at most 3]; intercept none: a standing order against raids, or your answer when you are asked.'
help-submerge: 'submerge always, never, alone or ask [in sz110]: a standing order for defence. In attack: submerge in sz110 after 1 round.'
help-divert: 'divert from sz98 to Egypt: a standing order for aircraft that lose their deck or base.'
help-muster: 'muster 2 tank: France''s standing order for the first liberation of Paris.'
help-clear: 'clear scramble; clear all: removes standing orders.'

# For the web pages
game-name: Axis & Allies 1940
game-blurb: The Second World War, on land, at sea and in the air.
game-name-global: Axis & Allies Global 1940
game-blurb-global: The same war right round the world, with Japan, China and ANZAC.
