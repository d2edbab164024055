terms: You bid the IPCs of extra units that you would accept to play the Allies. The lower bid takes the Allies and that money. A bid below zero, such as "bid -3", gives the money to the Axis.
bid: the Allies{{#if isForAxis}}, giving the Axis {{ipcs}} {{plural ipcs "IPC" "IPCs"}}{{else if ipcs}} with {{ipcs}} extra {{plural ipcs "IPC" "IPCs"}}{{else}} with no extra IPCs{{/if}}
