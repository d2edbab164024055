terms: You bid the VP that you would cede to get the side that you want, as in "bid 2 for Allies". The higher bid takes that side. The VP count against it at an armistice or after the last turn.
bid: '{{the side}}, ceding {{#if vp}}{{vp}}{{else}}no{{/if}} VP'
