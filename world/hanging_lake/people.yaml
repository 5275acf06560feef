people:
  rentsch:
    name: Engineer Rentsch
    aka: [rentsch, engineer, aloys]
    pronoun: he
    at: ice_dam
    description: >-
      The cantonal engineer is thirty years old and has not had his coat off since May. One ear is red from
      the ice.
    here:
      - Engineer Rentsch is writing down the time, again.
      - Engineer Rentsch stands with his watch open in his hand.
    manner: Exact and apologetic. Corrects his own figures in mid-sentence.
    wants: Every person in Sembrey a hundred steps uphill by midnight.
    regard: 1
    fight: routine
    greeting: >-
      “You are still here,” says Rentsch. “No, quite right, ask. It is quicker than being wrong. Each
      question costs five minutes; I mention it only as a figure.”
    chat:
      - “I was trained for roads,” he says. “One finishes a road and it lies there.”
      - “Five hundred million cubic feet. Five hundred and thirty. I don’t know why I round it down.”
      - “Rest if you must, but by the hour. If you sleep, you will sleep through it.”
    shrug:
      - “I have no figure for that.”
      - He looks at you, and then, helplessly, at the watch.
    topics:
      route:
        about: the way down
        words: [way, route, road, path, col, directions, sembrey, what should i do, what i should do,
          what do i do, where do i go, get to, town, take, bring, need, rope, letter]
        text: >-
          “Camp, bridge, beacon, col. Then the pasture, the flume and the wood.” He folds down a finger for
          each. “Buy a rope at the canteen. In town, get the bell rung first and see President Dayer second.
          He is a careful man. I cannot think why he has not answered.”
        then: {reveal: [camp, bridge, beacon, col, pasture, cheese_hut, flume, ban_wood, town_gate, square]}
      runner:
        about: the first runner
        words: [runner, messenger, nicolet, first letter, boy, why me]
        text: >-
          “Nicolet. A basket-maker’s boy from the Gravels, below the town; the fastest I had. He should have
          been back yesterday.” He winds the watch, which is wound. “If you pass anything on the col, you
          need not stop to bury it.”
      alarm:
        about: why they may not believe you
        words: [believe, alarm, false alarm, beacon, signal, noise, sound, proof, evidence, leak]
        text: >-
          “The beacon was lit by mistake three weeks ago. The whole town ran up the vineyard steps in the
          dark, two were crushed, and no water came. So bring them something better than my opinion, if you
          can. Look at the foot of the dam.”
        then: {learn: false_alarm}
      time:
        about: how long you have
        words: [how long, how much time, when, midnight, hours, time, dam, lake, flood, ice]
        text: >-
          “Midnight. Or ten to.” He shows you the watch, as if it might be of use. “It is eight hours to
          Sembrey for a good walker with ordinary luck, and you will want three when you get there. That
          leaves five for mistakes and conversation. I should spend some on conversation. People know
          things.”
      self:
        about: himself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: >-
          “Aloys Rentsch, of the cantonal Bridges and Roads. They sent me because a glacier is in some
          respects a bridge.”
    secret:
      about: the tunnel
      words: [tunnel, fault, blame, mistake]
      cover: “The tunnel has performed as designed,” he says, to the watch.
      tell: He has stood all morning with his back to his own tunnel.
      truth: >-
        “It is my waterfall that has dug out the foot. Left alone, the ice might have held until July.” He
        takes the letter back, adds a line, and signs it again. “There. Nobody ever ruined himself for a
        false alarm. Show them that.”
      grade: challenging
      then: {learn: confession}
    lines:
      post:
        never: leave the dam while it stands
        words: [come with me, abandon the dam, leave the dam, leave your post, go yourself]
        text: “Somebody must write down when it goes,” he says. “There will be other lakes.”

  perpetue:
    name: Mother Perpétue
    aka: [perpetue, perpétue, mother, canteen keeper, shopkeeper, sutler]
    pronoun: she
    at: camp
    description: >-
      A wide woman in a dead hussar’s jacket, who has sold soup behind three armies and been paid by one.
    here:
      - Mother Perpétue has her stock laid out for sale and both fists on the counter.
      - Mother Perpétue is counting onions, and will sell you anything you can see.
    manner: Brisk and unshockable. Calls everyone “my rabbit” and prices everything.
    wants: To be paid before her customers scatter.
    sells: [bread, dried_beef, gentian, arnica, rope, lantern, hatchet, crampons, salt, tinderbox]
    buys: true
    money: 30
    greeting: >-
      “So it’s you he’s sending, my rabbit. Then it’s cash.” She sweeps an arm over the counter. “Rope,
      irons, lantern, hatchet, salt, something to eat. You can’t afford it all, so think how you’d least
      like to die.”
    chat:
      - “At Wagram I sold the same ham to both sides. It was a long day.”
      - “Engineers never eat. It’s why they have ideas.”
      - “Eat before you’re hungry, my rabbit. After is just regret with crumbs.”
    shrug:
      - “Don’t stock it.”
      - “If I knew that I’d charge for it.”
    topics:
      kit:
        about: what to carry
        words: [carry, advice, recommend, need, kit, supplies, take, bring, should i buy, what should i,
          rope, salt, lantern, irons, crampons, get to sembrey, way, col, mountain, flood]
        text: >-
          “Rope for the stream and the flume. Irons for the snow. Salt for Ludivine’s cow, and don’t laugh,
          that cow has put two men in bed. And it’ll be dark before you’ve done, so a lantern.”
      sister:
        about: her sister in Sembrey
        words: [sister, family, barbe, sexton]
        text: >-
          “Barbe. She’s the sexton. We haven’t spoken since the business of Mother’s bed.” She moves an
          onion an inch. “Tell her she can keep it. She’ll know it’s serious. And there’s a loaf in it for
          you; ask me for it before you go.”
        then: {learn: the_bed, promise: perpetue.loaf}
      president:
        about: President Dayer
        words: [president, dayer, famine, mayor]
        text: >-
          “Went to Genoa on foot in the famine and came back with wheat. Got home nine days too late for his
          own girl. He’s the only honest man I ever met, and I’d not want to be between him and those
          sacks.”
      self:
        about: herself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do, jacket, hussar]
        text: >-
          “Perpétue, my rabbit. Widow of the Ninth Hussars; not all of them. Where there’s sixty men and a
          bad idea, somebody has to bring the soup.”
      hut:
        about: the hut with the red door
        words: [red door, hut, powder, kegs, storeman, crowbar]
        text: >-
          “Powder store. It’s been empty since Sembrey sent up a cart. There’s a crowbar in the locker, and
          no storeman between you and it.”
        when: not visited powder_hut
    secret:
      about: where her tobacco comes from
      words: [tobacco, smuggling, duty, contraband]
      cover: “From a tobacco plant, my rabbit.”
      tell: Her packets have a tidemark, and smell faintly of tannery.
      truth: >-
        “Oh, very well. The culvert by Sembrey gate. The grating lifts out on the left, and there’s a ledge.
        If you drown the town, at least I’m spared the duty.”
      grade: challenging
      then: {learn: culvert}
    lines:
      credit:
        never: give credit to someone going over the col
        words: [on credit, pay you later, on the slate, on tick, pay later]
        text: “Credit is for people I expect to see again,” she says, quite kindly.
    promises:
      loaf:
        what: a loaf for carrying her message
        words: [loaf, bread]
        text: She picks out the least mineral of the loaves and pushes it into your coat herself.
        then: {give: bread}

  theodule:
    name: old Théodule
    aka: [theodule, théodule, keeper, old man, beacon keeper]
    pronoun: he
    at: beacon
    description: >-
      A long, clean old man in a goatskin. He built the cairns on the col, and has the hands for it.
    here:
      - Old Théodule sits very upright, facing the dam.
      - Old Théodule turns his head at the sound of your boots.
    manner: Slow and courtly, with long pauses in which he listens.
    wants: To keep his post, and be of some use in it.
    fight: routine
    greeting: >-
      “Good boots,” says the old man, before you have quite arrived. “In a hurry, and from the works. So it
      is today.” He takes off his hat and holds it.
    chat:
      - “Fifty summers I was a guide. Englishmen, mostly. They like to be shown a drop.”
      - “The wind has gone round to the south. That will not help you.”
      - “They send up bread on Fridays. Since May they leave it a little further off.”
    shrug:
      - “That has not come up here.”
      - He considers it for some time, and lets it go by.
    topics:
      signal:
        about: the beacon
        words: [beacon, signal, fire, sawmill, cloud, mill, light, wood, family]
        text: >-
          “Sembrey will not see it through that cloud, if we burned the mountain. But the Moulin family
          would, at the sawmill. Nine of them, in the very throat of the gorge.” He turns the hat round.
          “The wood is wet, and I have not been trusted with a flint.”
        when: not cleared wet_beacon
      crossing:
        about: the col
        words: [col, pass, snow, way, route, mountain, get over, cairns, fog, get to, town, what should i]
        text: >-
          “Keep the sound of water on your left. If it gets easy, you are going wrong; the easy way ends in
          four hundred feet of nothing.”
        then: {learn: water_left}
      orders:
        about: his orders
        words: [orders, president, dayer, runner, nicolet, boy, messenger]
        text: >-
          “The boy went over two days ago, whistling, and has not come back. And the President sent up a
          strange word last week. He said that when I light it he will need a quarter of an hour. You cannot
          empty a town in that. I have wondered what you can do.”
      self:
        about: himself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: >-
          “Théodule. I watch the dam, and when it goes I light the fire.” He thinks. “That is how the post
          was described.”
    secret:
      about: the night of the false alarm
      words: [false alarm, may, mistake, eyes, sight, blind]
      cover: “I saw the signal at the dam, and I lit my fire. That is what I told the council.”
      tell: He looks at you very attentively, a little to the left of where you are.
      truth: >-
        “I have not seen the dam since Easter. I have not seen my hand. I heard an avalanche and I guessed,
        and two people died of it.” He breathes out. “Tell them so. And listen: every cairn of mine has one
        long stone that points to the next. You need no eyes at all.”
      grade: routine
      then: {learn: [blind_keeper, long_stones]}
    lines:
      guess:
        never: swear to a thing he has not witnessed
        words: [swear falsely, lie for me, say you saw, pretend you saw]
        text: “I have done that once,” he says.
    phases:
      - when: cleared wet_beacon
        here: Old Théodule has put his hat back on.
        chat:
          - “Nine,” he says. “Against two. I know it does not work like that.”
          - “Go along. I shall listen to you as far as the scree.”

  ludivine:
    name: Ludivine
    aka: [herdswoman, dairymaid, cowherd, girl]
    pronoun: she
    at: pasture
    description: >-
      Nineteen or so, in her dead father’s trousers, with a milking stool strapped on behind like a sting.
      She lives alone, and has washed two bowls.
    here:
      - Ludivine watches you with her arms folded.
      - Ludivine is scouring a pail as if it had said something.
    manner: Short, suspicious sentences. Softer about cattle.
    wants: To bring twenty-six cows down alive in September, and be left alone until then.
    greeting: >-
      She looks at which way your tracks come from before she looks at you. “From the works. Not from the
      town.” It seems to count in your favour. “I’m Ludivine. Mind the cow.”
    chat:
      - “We ate fifty-four of them. I knew all their names. It doesn’t change the taste.”
      - “People say it must be lonely. People come all the way up here to say it.”
      - “She’s not vicious. She just thinks she’s right.”
    shrug:
      - “That’s valley business.”
      - She shrugs, and the stool shrugs with her.
    topics:
      cow:
        about: the queen cow
        words: [cow, marquise, queen, cattle, herd, get past]
        when: not cleared queen_cow
        text: >-
          “Marquise. Queen four years. Don’t look at her, look at something she’d like to eat, and scratch
          behind the left horn. The right is a different matter.”
        then: {learn: left_horn}
      way:
        about: the flume
        words: [flume, way, path, planks, route, get to, get down, town, sembrey, what should i, sluice]
        text: >-
          “Through the hut and out the back. The walkway’s rotten in the middle. Father used to shut the
          sluice at the top and crawl along inside the trough. It’s slow, but he died of something else.”
        then: {learn: sluice}
      visitors:
        about: who else has been by
        words: [visitors, runner, nicolet, gendarmes, tracks, boy, messenger, seen, anyone]
        when: not visited cheese_hut
        text: >-
          “Two gendarmes, yesterday, looking for a boy. Marquise spoke to them.” She glances at the hut. “If
          you’re really from the engineer, there’s something in the hay you should hear.”
        again: “Two gendarmes. They won’t be back.”
      self:
        about: herself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do, father, alone]
        text: “Ludivine. It was Father’s herd and Father’s trousers, and there was nobody else they fitted.”
    secret:
      about: the second bowl
      words: [bowl, second bowl, sweetheart, ring, marry, love]
      cover: “It’s for the cat.” There is no cat.
      tell: On a string inside her collar she wears a ring made of plaited osier.
      truth: >-
        “Nicolet and I are promised. If I marry him I lose the commune, and the grazing with it, and our
        children are nobody’s. I’ve walked down to see him every week for a year.” She scowls. “There’s a
        way through the fallen timber. Follow the notches, low down.”
      grade: challenging
      then: {learn: notches, set: knows_lovers}
    lines:
      guest:
        never: give up anyone who has slept under her roof
        words: [turn him in, hand him over, give him up, betray]
        text: >-
          She reaches behind her, unbuckles the stool, and holds it by the leg until you change the subject.
    promises:
      supper:
        what: the best cheese in the hut
        words: [cheese, food, supper]
        text: She goes past the whole shelf to something wrapped in a cloth, and cuts it without measuring.
        then: {give: cheese, stress: -5}
    phases:
      - when: [at cheese_hut, not happened twist]
        here: Ludivine comes in behind you and shuts the door.
      - when: at cheese_hut
        greeting: “Ludivine,” she says. “It’s my hut. You haven’t seen him.”

  nicolet:
    name: Nicolet
    aka: [runner, boy, messenger, first runner]
    pronoun: he
    at: cheese_hut
    description: Twenty, thin as a withy, with hay in his hair and a basket-maker’s split thumbs.
    here:
      - Nicolet lies propped in the hay with one leg out in front of him.
      - Nicolet has dragged himself to where he can see down the valley.
    manner: Quick and bitter. Jokes when he is frightened, which is now.
    wants: His grandmother and the rest of the Gravels out of the riverbed.
    regard: 1
    fight: routine
    hits: 1
    greeting: >-
      “Five hours, dam to granary,” says Nicolet. “Nobody’s ever done it faster. I’d like that remembered,
      since it was no use whatever.”
    chat:
      - “I was born in a cart on a bridge. Both ends wrote to say it wasn’t them.”
      - “They buy our baskets. They just count their children afterwards.”
      - “Go on. Every time you breathe I hear a minute go.”
    shrug:
      - “I’ve been in some hay. I don’t get the news.”
      - “Ask somebody with a parish.”
    topics:
      plan:
        about: Dayer’s plan
        words: [plan, dayer, president, dyke, powder, mine, kegs, what should i, i should do, flood, letter,
          key]
        text: >-
          “He means to wait for the beacon, give us a quarter of an hour, and fire it. Any sooner and we’d
          go and sit on the dyke, wouldn’t we? But there’s cloud on the col. He’ll get no beacon. He’ll hear
          the water, and he’ll have the key in his hand, and no quarter of an hour.”
      law:
        about: the Gravels
        words: [gravels, law, hearths, home, people, chimneys]
        text: >-
          “We can stay while our chimneys smoke, and we can’t build new ones. So if the huts go, it’s the
          road, for all sixty-one. Unless the commune took us in. It needs one signature. It has needed one
          signature for forty years.”
        then: {learn: hearth_law}
      zita:
        about: his grandmother
        words: [grandmother, zita, family, gran]
        text: >-
          “Zita. Shift her and you’ve shifted them all. Don’t tell her it’s for her own good, she’s had
          that. Tell her she can take the fire with her. The law says the fire mustn’t go out. It doesn’t
          say it mustn’t go for a walk.”
        then: {learn: carry_fire}
      leg:
        about: what happened to him
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do, happened, leg, ankle, foot, hurt]
        text: >-
          “Nicolet, of no parish. I got out of Sembrey’s lock-up and as far as the fallen spruce, in the
          dark, and put my foot in it. I did the flume on a stick. I don’t want to talk about the flume.”
      gate:
        about: getting into town
        words: [get into, get in, gate, town, corporal, guard, sembrey]
        text: >-
          “There’s a corporal on the gate. He hates his orders, so ask him what they are. Or there’s a
          hayrick opposite, and I never said that. Then the bell, then Dayer, then my grandmother.”
        when: not visited square
    secret:
      about: how he got out of the lock-up
      words: [lock-up, lockup, escape, escaped, cell, jail, got out]
      cover: “Through the window. I’m thin.”
      tell: He says “window” the same way every time, like something learned for confirmation.
      truth: >-
        “The door wasn’t locked. Dayer came down himself, at night, and turned the key, and stood looking at
        the wall till I’d gone. And I ran uphill, away from the gendarmes, when home was ten minutes off.”
        He wipes his nose. “I think he wants stopping. I think I was meant to do it.”
      grade: challenging
      then: {learn: open_door}
    lines:
      home:
        never: agree that the Gravels matter less than the town
        words: [only huts, only beggars, not worth saving, let them drown]
        text: “Say it again,” says Nicolet, “nearer.”
    phases:
      - when: not happened twist
        here: The hay sits up. It is Nicolet, the first runner.
      - when: cleared ankle
        here: Nicolet is admiring his foot, which points the same way as the other.

  bruchez:
    name: Corporal Bruchez
    aka: [bruchez, corporal, gendarme, guard, soldier]
    pronoun: he
    at: town_gate
    description: A grey gendarme with seven fingers and a very clean carbine.
    here:
      - Corporal Bruchez stands at ease, in a way that takes up a lot of room.
      - Corporal Bruchez is filling a pipe, which takes him some time.
    manner: Flat and regulation, with long silences. Never says what he thinks, only what his orders are.
    wants: A quiet night, and no more people crushed on the steps.
    fight: hard
    hits: 3
    armed: true
    money: 6
    greeting: >-
      “Name and business,” says the corporal. He looks at the glacier mud on your legs. “I should tell you
      that there is one kind of business I have orders about.”
    chat:
      - “Left them in Russia,” he says, seeing you count. “They’re not missed. I never played anything.”
      - “I carried the two off the steps in May. One was my landlady.”
      - “Nineteen years’ service. You get so you can sleep through a conscience.”
    shrug:
      - “I have no orders about that.”
      - “You’d want a sergeant for that. There isn’t one.”
    topics:
      orders:
        about: his orders
        words: [orders, gate, proclamation, dayer, president, why, pass, pole, barrier, closed]
        when: [not cleared cordon, not cleared crowd]
        text: >-
          “Nobody from the works to enter. Nobody to mention the lake.” He studies the arch. “Nothing about
          a doctor, or a priest, or a person with official correspondence. I only remark on it.”
        then: {learn: loophole}
      russia:
        about: Russia
        words: [russia, war, berezina, fingers, army]
        text: >-
          “The Berezina. The bridges stood empty all one night and nobody crossed, because they’d got fires
          lit. Then in the morning they all came at once.” He tamps the pipe. “Send them by streets, if it
          comes to it. One street at a time.”
        then: {learn: by_streets}
        when: not cleared crowd
      men:
        about: his men
        words: [men, gendarmes, help, backs]
        when: cleared crowd
        text: >-
          “Four, and nothing left to guard. If it turns out there’s something to be carried, ask me for them
          and you’ll have them.”
        then: {promise: bruchez.men}
      self:
        about: himself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: “Bruchez, corporal, cantonal gendarmerie. It’s the third government I’ve stood here for.”
    secret:
      about: why he keeps looking at the leat
      words: [leat, water, river, afraid, chalk]
      cover: “A gendarme looks at everything.”
      tell: There is chalk on his cuff, and a ladder of small chalk marks on the wall of the leat.
      truth: >-
        “Nine inches since noon. I’ve been marking it.” The pipe is not quite steady. “I’ve been in cold
        water with a crowd before. I have stood here all day hoping somebody would come and overpower me.”
      grade: challenging
      then: {learn: chalk_marks, regard: {bruchez: 1}}
    lines:
      fire:
        never: fire on the people of the valley
        words: [shoot them, shoot dayer, shoot the president, open fire, fire on]
        text: “It isn’t loaded,” he says. “It has not been loaded since 1812.”
    promises:
      men:
        what: his four gendarmes
        words: [men, gendarmes, four, backs, help]
        text: >-
          He puts two of his remaining fingers in his mouth. Four men go past you toward the granary,
          buttoning.
        then: {set: gendarmes}
    phases:
      - when: cleared crowd
        here:
          - Corporal Bruchez has given up the gate, and is trying doors to see that nobody is behind them.
          - Corporal Bruchez stands at the foot of the steps, meaning to be last.
        greeting: “Bruchez,” says the corporal. “I have no record of your coming in. I’m glad you did.”
        chat:
          - “Nobody crushed,” he says. “I keep counting it.”
          - “I shall have to report myself. I’m thinking how to word it.”
      - when: cleared cordon
        greeting: “You’re on the inside,” says the corporal. “I have no orders about people on the inside.”

  barbe:
    name: Barbe the sexton
    aka: [barbe, sexton, bellringer]
    pronoun: she
    at: belfry
    description: >-
      Narrow, black and upright, like something for putting out candles. She has dug every grave in Sembrey
      since her husband’s.
    here:
      - Barbe the sexton is sweeping a floor that is already clean.
      - Barbe the sexton leans on her broom and disapproves.
    manner: Tart and final. Speaks of the dead as of lodgers.
    wants: Never again to ring people to their deaths.
    greeting: >-
      “Wipe your feet,” says the sexton. “I know what that mud is, and I know what you want, and I did it
      once already this year.”
    chat:
      - “Ninety-four I put down last year. They were no weight. It was like planting leeks.”
      - “The curé is at the baths, for his nerves.”
      - “The bell’s name is Marie-Joseph and she weighs a ton and a half. We get on.”
    shrug:
      - “I only get people when they’ve finished.”
      - She sweeps round the question.
    topics:
      may:
        about: the night in May
        words: [may, false alarm, alarm, steps, night, why, locked, door]
        text: >-
          “I saw the fire and I rang, and I rang well. Widow Besse and the little Gard boy, at the foot of
          the steps. Then I dug for them.” The broom stops. “Tell me why it was wrong then, and I might hear
          why it’s right now.”
        when: not cleared tower_door
      bell:
        about: the bell
        words: [bell, clapper, rope, ring]
        when: not cleared bell
        text: >-
          “The council had her tongue out, for safety. I was told to put it where nobody would look.” She
          does not look at the bier so hard that it nearly falls over.
      gravels:
        about: the Gravels
        words: [gravels, zita, graves, dayer, president]
        text: >-
          “I’m not let to bury them. So I leave the spade by the wall, and in the morning it’s back, and
          cleaner. Dayer knows. He bought the new spade.”
      self:
        about: herself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: >-
          “Barbe. I ring them in and I dig them out. You’d be five foot ten by two.” She has hardly glanced
          at you.
    secret:
      about: the dust on her skirt
      words: [dust, skirt, registers, carrying, cobwebs]
      cover: “It’s a church. It’s made of dust.”
      tell: She moves like a woman who has been up a great many stairs with something heavy.
      truth: >-
        “I’ve taken the registers up the tower. Three hundred years of them, and my hens.” Her chin shakes.
        “The graves are filling from the bottom. I know it’s coming. I’ve saved everybody who’s dead, and I
        haven’t the courage for the rest.”
      grade: challenging
      then: {learn: registers, regard: {barbe: 1}}
    lines:
      dead:
        never: let the churchyard be disturbed
        words: [dig up, rob the graves, open a grave, rob the church]
        text: “They have been through enough,” says Barbe, and takes a fresh grip on the broom.
    phases:
      - when: cleared bell
        here: Barbe the sexton sits on the tower stairs with a hen in her lap.
        greeting: “Well, it’s rung,” says the sexton. “Now go and make it true.”
        chat:
          - “I’m stopping here. The tower stood in 1595, and somebody must keep an eye on the lodgers.”
          - “You were flat. But they heard.”

  dayer:
    name: President Dayer
    aka: [dayer, president, anselme, mayor]
    pronoun: he
    at: granary
    description: >-
      The President of the commune is a small man in a coat made for him when he was larger. He wears a
      black ribbon, and has ink on his lip.
    here:
      - President Dayer sits among the sacks, adding up a column he has already added.
      - President Dayer stands at the north window, looking for a light on the mountain.
    manner: Quiet, courteous and numerical. Never raises his voice or excuses himself.
    wants: That nobody in Sembrey should ever starve again.
    fight: routine
    money: 20
    greeting: >-
      “You will be the second messenger,” says Dayer, and moves some papers so that you can sit. “I expect
      you have met the first. Then you think I am a murderer, and we can save some time.”
    chat:
      - “Eleven hundred sacks. At twelve ounces a head, that is the ninth of September.”
      - “I was elected because I could do long division. Nobody said what I should be dividing.”
      - “I saw the sea at Genoa. I remember thinking how much of it was no use.”
    shrug:
      - “That is not before the council.”
      - He shakes his head, keeping his finger on his place.
    topics:
      sum:
        about: the powder in the dyke
        words: [powder, dyke, mine, plan, kegs, gravels, why, how could you, another way, other way, key,
          flood]
        text: >-
          “If the water comes here, six hundred people have no roof and no bread, and by my estimate eighty
          die before spring. If it goes there, sixty-one lose fourteen huts. I have done it as a fraction
          and I have done it as a prayer. Show me the error. I should be so grateful.”
        when: not cleared president
      daughter:
        about: the black ribbon
        words: [ribbon, daughter, mourning, girl, genoa]
        text: >-
          “Célestine. She was seven. I stopped nine days at Genoa to get the price down.” He squares the
          papers. “I did get it down.”
      wheat:
        about: moving the wheat
        words: [wheat, sacks, grain, move, granary]
        text: >-
          “With the whole town in a chain, one might get half of it up the steps. But I could not call out
          the town without telling the Gravels why. You see how one thing holds another shut.”
        when: not cleared wheat
      runner:
        about: locking up Nicolet
        words: [nicolet, runner, messenger, lock up, locked, boy]
        text: >-
          “He would have told his grandmother. I had him given a blanket.” He looks at the column. “I notice
          that I always mention the blanket.”
      next:
        about: what is left to do
        words: [how long, how much time, when, midnight, hours, what should i, what now, who are you,
          your name, who he is, who she is, about yourself, about himself, about herself, what do you do]
        text: >-
          “I am Anselme Dayer, and until midnight there is a commune for me to be President of. The town
          must go up the steps, and the Gravels up the hill. Only then can anyone decently touch that
          hatch.”
    secret:
      about: what is in the desk drawer
      words: [drawer, desk, act, paper]
      cover: “Unfinished business. All drawers are.”
      tell: Whenever the Gravels are mentioned, his knee pushes the drawer a little further in.
      truth: >-
        “An act admitting them to the commune. I drew it up in February. Then I divided the wheat by six
        hundred and sixty-one, and put it away.” He does not need to take it out. “I have all the names by
        heart.”
      grade: challenging
      then: {learn: drafted_act}
    lines:
      wheat:
        never: sell or spoil the commune’s wheat
        words: [sell the wheat, sell me the wheat, burn the wheat, burn the granary, sell the grain]
        text: >-
          “No,” says Dayer, so gently that it takes you a moment to notice there is nothing behind it but
          rock.
    gifts:
      letter:
        text: He reads it twice and hands it back. “Midnight,” he says. “I was promised a week.”
        then: {give: letter}
    phases:
      - when: cleared admission
        here: President Dayer is doing the sum again with sixty-one more in it, and looks years younger.
        chat:
          - “The first of September. We shall all be rather thin.”
          - “I shall go up when you have been to the dyke. I should like to be the last but one.”
      - when: cleared president
        here: President Dayer sits with both hands open on the desk.
        greeting: >-
          “I do not think I asked you to sit,” says Dayer. “I beg your pardon. It has been a long ten days.”
        chat:
          - “It is very restful, not having it. I keep feeling for it.”
          - “I shall go up when you have been to the dyke. I should like to be the last but one.”

  zita:
    name: Zita
    aka: [grandmother, old woman, elder, basket maker]
    pronoun: she
    at: gravels
    description: >-
      She has been expelled from eleven cantons and a kingdom, and is about the size of a twelve-year-old.
      Her hands go on weaving whatever her face is doing.
    here:
      - Zita has a half-made basket between her knees.
      - Zita looks you over, and draws another rod from the bundle.
    manner: Amused, unhurried and merciless. Answers questions with better ones.
    wants: To die at an address.
    fight: routine
    hits: 1
    greeting: >-
      “Somebody running, to us,” says the old woman. “Generally it’s from. Sit down, you’re dripping on the
      stock.”
    chat:
      - “Berne was the best to be thrown out of. They give you a bun.”
      - “A basket is only sticks that can’t get away from each other. So is a town.”
      - “Thirty-nine years I’ve had that doorstep. I’ve worn a dip in it. Me!”
    shrug:
      - “Who would have told us?”
      - She bites off an end of willow and spits it past you.
    topics:
      grandson:
        about: Nicolet
        words: [nicolet, grandson, boy, runner, alive]
        text: >-
          When she has heard that he is alive, her hands stop, for about as long as it takes to swallow. “In
          hay,” she says. “With that girl, I suppose. He thinks I don’t know.”
        then: {regard: {zita: 1}}
      leaving:
        about: why she stays
        words: [leave, leaving, stay, law, hearth, chimneys, why, go, move]
        text: >-
          “The winter of the famine we were on this spot, and lost nine. The winter of ’seventy-eight we
          were on the road, and lost thirty. Your President has a sum. Ask him if he’s put that in it.”
        then: {learn: road_winter}
      terms:
        about: what she would take for the Gravels
        words: [price, terms, want, bargain, commune, act]
        text: >-
          “Our names in their book. Then he may have the huts and welcome.” She looks toward the mounds.
          “Not welcome. But he may have them.”
        then: {learn: hearth_law}
      self:
        about: herself
        words: [who are you, your name, who he is, who she is, about yourself, about himself, about herself,
          what do you do]
        text: “Zita. In Berne I’m Person Unknown, and in Savoy I’m Others.”
    secret:
      about: why the children are still up
      words: [children, awake, dressed, bundles, know]
      cover: “They’re bad children.”
      tell: Every child in the place has its boots on, and there is a packed bundle behind each door.
      truth: >-
        “Did he think we couldn’t hear digging? I’ve known ten days. I thought, he’ll never do it with us in
        our beds, so in our beds we stay.” The rod cracks in her fingers. “I’ve bet sixty people on a man’s
        being decent. Tell me it’s a bad bet. I want to be told.”
      grade: challenging
      then: {learn: zitas_bet}
    lines:
      fire:
        never: put out her own hearth
        words: [put out your fire, put out the fire, douse the fire, douse your hearth]
        text: “The river may,” says Zita. “I won’t.”
