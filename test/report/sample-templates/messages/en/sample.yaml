words: "{{text}}"
year: "The year {{year}}"
task: Give your orders for the year.
fallback: Your armies stand still.
invades: "{{seat}} crosses the Seine in force and beats the English {{at place}}; the survivors shut themselves up in Rouen."
musters: "{{seat}} musters the shires."
turn-order: "Turn order: {{seats}}."
won: "{{place}}: {{seat}} wins"
round: "Round {{n}}"
throws: "{{force}}, hitting on 2 or less:"
done: Done.
forces: Forces
place: Place
income: Income
luck: "{{seat}}: 2 hits, where 1 was to be expected."
falls: ["{{town}} falls.", "{{town}} yields.", "{{town}} burns."]
