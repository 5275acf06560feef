places:
  cross:
    name: the Cross
    aka: [crossroads, cross roads, tarry cross, crossing, junction, hamlet, village, tarry]
    map: [2, 2]
    busy: true
    description: >-
      Four roads meet under a walnut tree, and seem in no hurry to part. There is a fingerpost, a horse
      trough, and a low wall polished by generations of people sitting down for a moment. The inn is west
      and the market east; north the lane climbs to a chapel, and south it slides down to the river.
    again:
      - The Cross again. All roads lead here, chiefly by mistake.
      - You come back under the walnut tree, where the wall has kept your place.
      - The four roads are where you left them, each making its case.
    ambience:
      - A walnut drops, and rolls a little way toward the coast.
      - A wagon grinds through without stopping, and is thought rude.
      - The trough drips, keeping a sort of time.
      - The wind tries each of the four roads in turn.
      - Something small goes about its business inside the wall.
      - The air smells of horse, dust and other people’s suppers.
    exits:
      inn: {minutes: 1, aka: [west, inside, in]}
      market: {minutes: 3, aka: [east]}
      chapel: {minutes: 5, aka: [north, uphill]}
      ford: {minutes: 8, aka: [south, downhill]}
    features:
      post:
        name: the fingerpost
        aka: [post, signpost, sign, stump, notice]
        text: >-
          Three arms say UPLANDS, ASSIZES and FERRY. The fourth, for the coast, was not blown off but neatly
          unpegged, by someone who left a thumbprint in pastry. A dribble of old flour leads to the inn.
        when: [not cleared bare_post]
        then: {learn: arm_at_inn}
      mended_post:
        name: the fingerpost
        aka: [post, signpost, sign]
        text: >-
          UPLANDS, ASSIZES, FERRY and, smelling faintly of mutton, THE SEA. It is the best-fed signpost in
          the county.
        when: [cleared bare_post]
      walnut:
        name: the walnut tree
        aka: [tree, walnut, branches, trunk of the tree]
        text: >-
          It grew from somebody’s lunch. The branches go up like a staircase, and the bark is cut all over
          with initials, each followed by a date of arrival and a dash.
      wall:
        name: the low wall
        aka: [wall, seat, hollows]
        text: >-
          It encloses nothing. The top is worn into seven shallow hollows, and you can tell without trying
          which would be yours.
      trough:
        name: the horse trough
        aka: [trough, water, coffin]
        text: >-
          A stone coffin, ordered by a bishop who then died somewhere else. The horses have never
          complained.
    find_count: 3
    finds:
      - text: Two pence lie in a crack of the wall, where they have slid out of two different pockets.
        then: {money: 2}
      - text: You gather a hatful of walnuts that nobody has trodden on yet.
        then: {give: walnuts}
      - text: >-
          A handbill has blown into the roots. THE MAIL ROBBED IN CROOKED WOOD, it says, BY A PERSON STYLING
          HIMSELF CAPTAIN DREAD. EIGHT PENCE FOR THE BAG. Nothing is offered for the Captain.
        when: [not knows mail_robbed]
        then: {learn: mail_robbed}
      - text: >-
          Chalked behind the trough is a list of everyone Big Maud has thrown at the market. It goes round
          the corner. Underneath: TEN PENCE TO THE FIRST WHO DOESN’T GO ON THIS LIST.
        when: [not knows maud_unbeaten]
        then: {learn: maud_unbeaten}
      - text: >-
          A good ash staff leans behind the tree, left by someone who had finished walking without knowing
          it.
        then: {give: staff}

  inn:
    name: the inn
    aka: [one night, the one night, tavern, pub, alehouse, taproom, bar]
    map: [1, 2]
    indoors: true
    busy: true
    description: >-
      The One Night is a long brown room that has been lengthened each time a guest failed to leave. A
      stockpot mutters on the hearth. The rafters are packed with luggage, and behind the bar hangs a slate
      that has had to be continued on the wall. The back door gives on an orchard.
    again:
      - The One Night closes round you like a coat somebody else has been warming.
      - You duck the lintel of the inn. You are learning, which is how it starts.
      - Inside, the same argument is going on, though the sides have changed.
    ambience:
      - The stockpot turns something over and thinks better of it.
      - Upstairs a boot falls. The whole room waits.
      - Someone in the corner says he really must be going, and is passed the jug.
      - A cat walks the length of the bar, auditing.
      - A log settles, and so does a carter.
      - A luggage label turns slowly in the warm air.
    exits:
      cross: {minutes: 1, aka: [east, out, outside, front door]}
      orchard: {minutes: 3, aka: [north, back door, out the back]}
    features:
      pot:
        name: the stockpot
        aka: [pot, stock, hearth, fire, stew, soup]
        text: >-
          It has not been off the fire in twenty-six years. Somewhere in it, in principle, is the first
          onion.
      oven:
        name: the bread oven
        aka: [oven, peel, paddle, kitchen, shovel]
        text: >-
          The pies go in and out on a long white paddle with a pointed end. Under the scorching you can read
          THE SEA, 31 MILES.
        when: [not cleared pie_paddle]
        then: {learn: arm_at_inn}
      luggage:
        name: the luggage
        aka: [rafters, bags, trunks, labels, harp]
        text: >-
          Hatboxes, sea chests, a harp. Every label says TO BE CALLED FOR, and most of the owners are within
          earshot.
      slate:
        name: the slate
        aka: [tab, debts, reckoning, accounts]
        text: >-
          Nobody in Tarry settles up, since that is what you do when you leave. The oldest entry is for one
          small beer, and has been inherited twice.
    find_count: 3
    finds:
      - text: Down the back of the settle are three pence and a tooth. You leave the tooth.
        then: {money: 3}
      - text: A candle end the size of a turnip has rolled under the stairs.
        then: {give: candle}
      - text: >-
          Scratched on a table is a fish, continued on the next table. THE ALDERMAN, says the caption.
          ACTUAL SIZE. ASK JESS AT THE FORD.
        when: [not knows alderman]
        then: {learn: alderman}
      - text: >-
          A letter is propping up a table leg. The county is sending an assessor to put Tarry on the tax
          roll, it says, unless the old Bishop’s charter can be produced from his cellar. Overhead, somebody
          is already pacing out the best bedroom.
        when: [not knows tax_coming]
        then: {learn: tax_coming, send: {prewitt: inn}}
      - text: A tin whistle has been pushed deep into the thatch of the porch, by a music lover.
        then: {give: whistle}

  market:
    name: the market
    aka: [marketplace, market place, stalls, stall, shop, shops, fair, square]
    map: [3, 2]
    busy: true
    description: >-
      The market began when a cart broke an axle and the driver cut his losses. The cart is still here, with
      a slate roof on it, and a dozen stalls have grown up alongside that keep the same hours as the road.
      Between the public scales and the stocks lies a ring of trampled sawdust.
    again:
      - The market takes note of your return, and of your purse.
      - You edge back in among the stalls.
      - The market is still about to pack up, as it has been for forty years.
    ambience:
      - An awning fills, sighs and lets go.
      - Two people are disagreeing happily about a duck.
      - The smell of cheese goes by, unaccompanied.
      - The scales creak, weighing the air.
      - A cabbage leaf travels from one stall to the next and goes up in price.
      - Someone bites a coin, and looks thoughtful.
    exits:
      cross: {minutes: 3, aka: [west, back]}
    features:
      cart:
        name: the broken cart
        aka: [cart, axle, roof, wheel]
        text: >-
          It has a chimney now, and a pear tree trained up one wheel. The new axle arrived some years ago
          and is holding up the porch.
      scales:
        name: the public scales
        aka: [scales, weights, balance]
        text: >-
          The weights are a pound, a half-pound, and a stone known as Gerald, which everyone has agreed to.
      stocks:
        name: the stocks
        aka: [pillory, leeks]
        text: They were built for a crime that never came. Leeks do very well in the holes.
      ring:
        name: the sawdust ring
        aka: [ring, sawdust, dents, board]
        text: >-
          Five paces across, with a number of person-shaped dents in it. A board offers ten pence to the
          first who can throw Big Maud. The paint is very old.
        then: {learn: maud_unbeaten}
    find_count: 3
    finds:
      - text: You rake the edge of the sawdust and turn up three pence, shaken out of challengers.
        then: {money: 3}
      - text: A heel of cheese has rolled under a trestle, and is none the worse. It could hardly be.
        then: {give: cheese}
      - text: >-
          A card is tacked to a stall. LOST, ONE RAM, ANSWERS TO NOTHING. LAST SEEN GOING UP THE BISHOP’S
          STAIR. APPLY COL HARBOTTLE, THE MOOR.
        when: [not knows ram_lost]
        then: {learn: ram_lost}
      - text: >-
          On the honey stall is an empty shelf and a note: NONE TILL THEY COME BACK. TRY CROOKED WOOD IF YOU
          ARE BRAVE. A. THRALE, THE ORCHARD.
        when: [not knows swarm_gone]
        then: {learn: swarm_gone}
      - text: Behind the stocks lies a length of good rope, which has lost its goat.
        then: {give: rope}

  chapel:
    name: the chapel
    aka: [church, belfry, churchyard, graveyard, saint osyth]
    map: [2, 1]
    indoors: true
    description: >-
      The chapel is the size of a hay barn and has the same opinion of ornament. The pews are old wagon
      seats. On one wall a painted saint is taking a stone out of her shoe; opposite are the memorials, and
      in the corner a ladder goes up to the bell.
    again:
      - The chapel’s cool lays a hand on the back of your neck.
      - You step into the chapel, and your boots apologise.
      - The saint has still not got the stone out.
    ambience:
      - A flake of whitewash comes down, taking its time.
      - Something with small feet crosses the roof.
      - The place smells of wax and wet dog.
      - A pew creaks, remembering a pothole.
      - A draught turns one page of the big book and loses interest.
      - The quiet in here has been kept a long time, and has improved.
    exits:
      cross: {minutes: 5, aka: [south, out, outside, downhill]}
      orchard: {minutes: 4, aka: [west, stile]}
      moor:
        minutes: 40
        aka: [north, uphill, uplands]
        text: The lane climbs until the hedges give up, and then the lane does.
    features:
      saint:
        name: the painted saint
        aka: [saint, painting, mural, shoe, stone]
        text: >-
          The patron of people who have stopped for a minute. Her face has been repainted several times,
          always as somebody’s mother. You feel a little better for it.
        then: {stress: -5}
      bell:
        name: the bell
        aka: [ladder, bell rope, bellrope]
        text: >-
          You can see straight up into its mouth, and there is nothing there. The clapper’s strap was cut,
          and the rungs of the ladder are still grey with flour, the coarse kind, straight from the mill.
        when: [not cleared empty_bell]
        then: {learn: [bell_dumb, tongue_at_mill]}
      whole_bell:
        name: the bell
        aka: [ladder, bell rope, bellrope, clapper]
        text: >-
          It hangs over you with its tongue in its head, looking as if it has a year’s news to get through.
        when: [cleared empty_bell]
      memorials:
        name: the memorials
        aka: [memorial, graves, tablets, stones, plaques]
        text: >-
          Each gives a name and where the person was going. The newest says ELLEN COBB, OF THE MILL, and
          then, where the destination should be, ARRIVED.
      pews:
        name: the pews
        aka: [pew, seats, wagon seats, book]
        text: They still have their springs. In a lively hymn the congregation has been known to feel sick.
    find_count: 3
    finds:
      - text: A penny lies under a pew, dropped on purpose as the plate came round and never recovered.
        then: {money: 1}
      - text: In the box marked FOR TRAVELLERS, TAKE ONE there is a pot of salve. You qualify.
        then: {give: salve}
      - text: >-
          The service book has a year of entries reading “Bell: none.” The first adds, “Clapper stolen in
          the night. Six pence from the roof fund to whoever brings it home.”
        when: [not knows bell_dumb]
        then: {learn: bell_dumb}
      - text: >-
          The register notes that Bishop Aumery, being once given dry socks here, freed Tarry from all tax
          for ever, and put the charter in his cellar for safety.
        then: {learn: dry_socks}
      - text: Behind the font is a candle, lit once for something that must have cleared up.
        then: {give: candle}

  orchard:
    name: the orchard
    aka: [plum orchard, garden, apiary, plum trees]
    map: [1, 1]
    description: >-
      Old plum trees lean on their crutches in long grass. A row of straw hives stands along the warm side
      of a hut so hung with drying herbs that it seems to be moulting. A scarecrow in a good coat faces
      west, where the grass stops and Crooked Wood begins.
    again:
      - You wade back into the long grass, and a plum gives way underfoot.
      - The orchard smells like the morning after a jam.
      - The plum trees have not moved, though several look as if they might sit down.
    ambience:
      - A plum lets go and lands with a small, satisfied noise.
      - A wasp lies on its back in the grass, a warning to others.
      - The hives keep up one low note between them.
      - A propped bough groans and is borne with.
      - Mint and woodsmoke drift over from the hut.
      - The scarecrow’s sleeve lifts, as if to make a point.
    exits:
      inn: {minutes: 3, aka: [south, back door]}
      chapel: {minutes: 4, aka: [east, stile]}
      wood:
        minutes: 30
        aka: [west]
        text: The path goes in under the trees and at once begins to have ideas of its own.
    features:
      hives:
        name: the hives
        aka: [hive, skeps, beehives]
        text: >-
          Seven straw domes, each with a name on a peg. A string runs from the hut door to every one of them
          at hand height, dark with use.
      hut:
        name: the hut
        aka: [herbs, cottage, jars, shed]
        text: The jars inside have no labels. Each has a different knot tied round its neck.
      scarecrow:
        name: the scarecrow
        aka: [coat, good coat]
        text: >-
          The coat belonged to a lawyer who stopped for one night and is now much happier as a thatcher. The
          birds still keep their distance.
      trees:
        name: the old trees
        aka: [tree, crutches, boughs, grass]
        text: >-
          Every one sprang from a stone spat out of a coach window, so that the orchard follows the line of
          a road that has since been moved.
    find_count: 3
    finds:
      - text: You find a dozen windfalls that the wasps have only read the beginning of.
        then: {give: plums}
      - text: The scarecrow’s waistcoat has two pence in it. Lawyers always keep something back.
        then: {money: 2}
      - text: >-
          The end hive is cold and light as a hat. A smear of wax on the west fence, and another beyond it,
          show that the whole household has removed to Crooked Wood.
        when: [not knows swarm_gone]
        then: {learn: swarm_gone}
      - text: A sling hangs in a fork, confiscated from somebody and then forgotten by both parties.
        then: {give: sling}
      - text: >-
          Someone has been practising on the shed door with chalk: STAND AND DELIVVER. STAND AND DELIVOR.
          Under it lies a mailbag’s label, and large footprints lead off to Crooked Wood.
        when: [not knows mail_robbed]
        then: {learn: mail_robbed}

  wood:
    name: Crooked Wood
    aka: [wood, woods, forest, trees]
    map: [0, 1]
    description: >-
      Every oak here was bent as a sapling to make ribs for a fleet that was never ordered. They have grown
      up bowing. Among them are a charcoal burner’s cold mound, a hollow lime as wide as a room, and a den
      of branches with a sign on it saying NOT A HIDEOUT.
    again:
      - The oaks bow you back in.
      - Crooked Wood shuts behind you, none too straight.
      - You are among the bent trees again, and find you are walking with a stoop.
    ambience:
      - Two boughs rub together with the sound of a ship.
      - Something heavy stops moving when you do.
      - An acorn comes down through the leaves, hitting every one.
      - The ground smells of mushrooms and old fires.
      - A twig snaps, a good way off, and then one rather nearer.
      - The wind goes over the top of the wood without calling in.
    wilds: {threshold: 3, encounters: [boar, mantrap, cloudburst], forage: mushrooms}
    exits:
      orchard: {minutes: 30, aka: [east, out, back, home]}
    features:
      oaks:
        name: the bent oaks
        aka: [oak, oaks, tree, ribs]
        text: >-
          Each has a number cut in it. Stand in the right spot and you can see the whole ship, ninety feet
          long, with a thrush in it.
      mound:
        name: the charcoal mound
        aka: [mound, charcoal, kiln]
        text: Cold for years. The burner went into Tarry for a loaf.
      lime:
        name: the hollow lime
        aka: [lime, hollow, hollow tree]
        text: Four people could dine inside it. High up there is a split, glossy with old wax.
      den:
        name: the den
        aka: [hideout, sign, branches, camp]
        text: >-
          One blanket, one pan, and a ballad sheet about a highwayman, worn through at the folds. The last
          verse, with the hanging, has been torn off.
    find_count: 3
    finds:
      - text: >-
          A knife stands in a stump, where somebody threw it, hit something for once, and was too surprised
          to collect it.
        then: {give: knife}
      - text: Under a root is a pot marked TRESURE. It holds four pence.
        then: {money: 4}
      - text: A ring of fat brown mushrooms, the kind that even the cautious eat.
        then: {give: mushrooms}
      - text: >-
          You hear the hollow lime before you reach it. The bees going in and out are sleek, orchard-bred
          creatures; somebody in Tarry must be missing them.
        when: [not knows swarm_gone]
        then: {learn: swarm_gone}
      - text: >-
          In the leaf mould lies a shipwright’s brass rule, still open at the measurement he was taking when
          the news came.
        then: {give: brass_rule}
    phases:
      - when: cleared captain
        description: >-
          Every oak here was bent as a sapling to make ribs for a fleet that was never ordered. They have
          grown up bowing. Among them are a charcoal burner’s cold mound, a hollow lime as wide as a room,
          and a den of branches whose sign, NOT A HIDEOUT, has come true.

  moor:
    name: the moor
    aka: [moor, moors, heath, heather, hills, uplands, long acre]
    map: [2, 0]
    description: >-
      Heather, wind, and a great deal of sky with nothing written on it. A drystone sheepfold crouches
      beside a cairn and a black pool. Away to the east a stone staircase goes up forty feet into the air
      and stops.
    again:
      - The wind on the moor picks up where it left off.
      - You come out on top again, and Tarry shrinks to something you could put in a pocket.
      - The moor goes on being large.
    ambience:
      - A sheep coughs like an old man in a sermon.
      - The wind leans on you, to see if you are fixed.
      - A curlew asks its one question.
      - Water is running somewhere under your feet.
      - The heather hisses from one horizon to the other.
      - A tuft of wool on a thorn points steadily east.
    wilds: {threshold: 3, encounters: [fog, strays, cloudburst], forage: bilberries}
    exits:
      chapel: {minutes: 35, aka: [south, down, downhill, home]}
      ruin:
        minutes: 20
        aka: [east]
        text: You walk toward the staircase for a long time without its getting any more likely.
    features:
      fold:
        name: the sheepfold
        aka: [fold, pen, sheep, flock, wall]
        text: >-
          Built without mortar and mended without hurry. The ewes inside look at you as if you were the
          second-best thing to happen all week.
      cairn:
        name: the cairn
        aka: [stones, heap]
        text: >-
          Everyone who gets this far from Tarry adds a stone to mark their escape, and takes it off again on
          the way back. It has been the same height for years.
      pool:
        name: the black pool
        aka: [pool, tarn, water]
        text: Said to be bottomless. A sheep is standing in the middle of it.
    find_count: 3
    finds:
      - text: A hollow full of bilberries has escaped the sheep.
        then: {give: bilberries}
      - text: >-
          Two pence are tucked into the cairn, somebody’s fare home. The moss on them says there is no rush.
        then: {money: 2}
      - text: >-
          One set of hoofprints, large and self-satisfied, leaves the fold by way of the top of the wall and
          makes straight for the Bishop’s Stair. The shepherd is short of a ram.
        when: [not knows ram_lost]
        then: {learn: ram_lost}
      - text: >-
          An iron bar lies in the heather, dropped by someone who had been helping himself to the palace.
        then: {give: crowbar}
      - text: The peat has given up a flint arrowhead, as crisp as the day it missed.
        then: {give: arrowhead}

  ruin:
    name: the Stair
    aka: [bishop’s stair, bishops stair, ruin, ruins, palace, staircase]
    map: [3, 0]
    description: >-
      Bishop Aumery built a palace here, and the neighbourhood has since borrowed it a cartload at a time.
      What is left is the great staircase, rising to a bedroom that is now part of the weather. A fireplace
      stands by itself in the nettles, a gargoyle lies on its back, and steps go down to a cellar.
    again:
      - The Bishop’s Stair is still going up, on principle.
      - You walk in through what was either the front door or the wall.
      - The ruin has lost a stone or two since you were last here, or you have started counting.
    ambience:
      - The wind goes upstairs.
      - A pinch of mortar trickles down from a great height.
      - Jackdaws shift and grumble in the stonework.
      - The nettles stand about in the best rooms.
      - The chimney hums to itself.
      - A bit of coloured glass clicks under your heel.
    exits:
      moor: {minutes: 20, aka: [west, back, out]}
      cellar: {minutes: 2, aka: [down, east, steps, downstairs]}
    features:
      stair:
        name: the great staircase
        aka: [stair, stairs, bedroom, landing]
        text: >-
          Fifty-two steps, wide enough for a bishop and his opinion of himself. The middle six have fallen
          out.
      fireplace:
        name: the fireplace
        aka: [hearth, chimney, mantel, motto, nettles]
        text: Over it is carved a pair of socks, and the motto I DO NOT FORGET.
        then: {learn: dry_socks}
      gargoyle:
        name: the gargoyle
        aka: [statue, face, carving]
        text: >-
          Three hundred years of spitting on people, and now the rain goes in. A wren has nested behind its
          teeth.
    find_count: 3
    finds:
      - text: Under the nettles is a floor tile with a hare on it, playing the bagpipes.
        then: {give: tile}
      - text: A jackdaw’s old nest holds three pence and most of a spoon.
        then: {money: 3}
      - text: >-
          On a ledge up the chimney is a set of lockpicks, wrapped in a note that says “No good, try a bar.”
        then: {give: lockpicks}
      - text: >-
          A fresh surveyor’s peg is driven in by the cellar steps, with a label. “Charter said to be below.
          If not produced, Tarry to be taxed. Enquiries to Prewitt, at the inn.”
        when: [not knows tax_coming]
        then: {learn: tax_coming, send: {prewitt: inn}}
      - text: >-
          There are droppings on the staircase, all going up, and a voice overhead says “Meh.” Somebody on
          the moor has lost a ram.
        when: [not knows ram_lost]
        then: {learn: ram_lost}

  cellar:
    name: the cellar
    aka: [vault, undercroft, crypt, bishop’s cellar]
    map: [4, 0]
    indoors: true
    dark: true
    description: >-
      The cellar runs back under the hill, dry as a biscuit. Empty wine racks line one side and a tun the
      size of a cottage fills the end. The other wall is all pigeonholes, hundreds of them, with a steward’s
      desk drawn up in front.
    again:
      - The cellar has kept your footprints for you.
      - You go down again into the smell of cork and paperwork.
      - The dark under the Stair moves over to make room.
    ambience:
      - Your breath comes back to you from the far end, a little late.
      - A bat unfolds, reconsiders, and folds.
      - Something is eating the diocese’s records, very quietly.
      - Dust sifts down from a hoof or a root overhead.
      - The great tun ticks as it dries.
      - A thread of cold air finds your ankle.
    exits:
      ruin: {minutes: 2, aka: [up, out, west, upstairs, outside]}
    features:
      racks:
        name: the wine racks
        aka: [racks, rack, bottles]
        text: Room for two thousand bottles. Whoever took them swept up afterwards.
      tun:
        name: the great tun
        aka: [tun, barrel, cask]
        text: You rap on it, and it holds the note for as long as you care to listen. It is oddly steadying.
        then: {stress: -5}
      desk:
        name: the steward’s desk
        aka: [desk, index, ledger]
        text: >-
          The steward left a key to his system. He filed each grant under what the Bishop had been given for
          it.
        then: {learn: stewards_system}
    find_count: 3
    finds:
      - text: One bottle rolled behind the racks and missed the looting.
        then: {give: wine}
      - text: The desk has a false bottom, and the false bottom has six pence in it.
        then: {money: 6}
      - text: A silver spoon lies under the tap of the tun, where the steward did his tasting.
        then: {give: spoon}
      - text: >-
          A lantern hangs on a nail just inside the door, exactly where you would see it if you had a
          lantern.
        then: {give: lantern}
      - text: >-
          A kitchen account records a pike, put in the fen as a fingerling “to be eaten when he is big
          enough”. It cannot be the same one that the ferry-keeper is after. It cannot.
        when: [not knows alderman]
        then: {learn: alderman}
    phases:
      - when: cleared pigeonholes
        again:
          - Five hundred and ninety-nine pigeonholes are waiting to be needed.
          - The cellar has kept your footprints for you.

  ford:
    name: the ford
    aka: [river, ferry, riverbank, bank, the dawdle, dawdle]
    map: [2, 3]
    description: >-
      The river Dawdle comes round a bend, spreads out over gravel and all but stops. A flat ferry is tied
      up for those who would rather not wet their knees. There is a smokehouse on the bank, and in midstream
      stands one handsome arch of a bridge, touching neither side.
    again:
      - The Dawdle is going by, if you watch it against a post.
      - You crunch down onto the gravel of the ford.
      - The same water seems to be here as last time.
    ambience:
      - A fish rises, and the rings take all day about it.
      - The ferry nudges its post like a calf.
      - Oak smoke and eel drift along the bank.
      - A stick you noticed earlier has nearly reached the arch.
      - Something plops off the bank.
      - The gravel ticks and shifts under the shallows.
    exits:
      cross: {minutes: 8, aka: [north, uphill]}
      mill: {minutes: 6, aka: [west, upstream, towpath]}
      fen:
        minutes: 30
        aka: [south, across, causeway]
        text: >-
          You cross the shallows and follow a causeway of bundled sticks until it is mostly an intention.
    features:
      arch:
        name: the arch
        aka: [bridge, pier]
        text: >-
          The parishes on either side agreed to share the cost of a bridge, and each paid for the middle.
      boat:
        name: the flat ferry
        aka: [boat, punt, oar, oars]
        text: >-
          It has one whole oar. The other ends in a curved row of tooth marks, about as wide as a dinner
          plate.
        then: {learn: alderman}
      smokehouse:
        name: the smokehouse
        aka: [smoke, shed, eels]
        text: Tarred inside and out. The eels hang in rows like the stockings of a very thin family.
      shallows:
        name: the shallows
        aka: [gravel, water, bend, stream]
        text: >-
          Knee deep and clear as gin. You watch it for a while, and some of your hurry goes off downstream.
        then: {stress: -5}
    find_count: 3
    finds:
      - text: People throw pennies at the arch for luck, and are poor shots. You collect three.
        then: {money: 3}
      - text: A coil of rope has come down on some flood and hung itself up to dry in a willow.
        then: {give: rope}
      - text: >-
          Snagged in the roots is an iron hook as long as your hand, pulled perfectly straight. The tag on
          it says ALDERMAN, 9TH ATTEMPT, THE FEN.
        when: [not knows alderman]
        then: {learn: alderman}
      - text: >-
          A strap of thick leather has washed down from the mill, cut through and stamped PROPERTY OF THE
          CHAPEL BELL. Whatever hung from it is still upstream.
        when: [not knows tongue_at_mill]
        then: {learn: [bell_dumb, tongue_at_mill]}
      - text: >-
          A bottle of ale has been left to cool in the shallows by somebody who, from the weed on it, has
          since taken the pledge.
        then: {give: ale}

  mill:
    name: the mill
    aka: [watermill, water mill, millhouse]
    map: [1, 3]
    description: >-
      The mill stands with one foot in the river, white to the eaves with its own dust. The wheel goes round
      about as often as it needs to. Above the sluice lies the millpond, green and deep, and beside it is a
      bench made for two and worn on one side.
    again:
      - You feel the mill through your boot soles before you are properly there.
      - The wheel has got round several times in your absence.
      - Flour settles on you by way of greeting.
    ambience:
      - The wheel lifts a bucketful of river, looks at it, and puts it back.
      - A white mouse goes by, or a brown one that works here.
      - The stones grumble behind the wall.
      - Water threads through the sluice boards.
      - A moorhen rules a line across the pond.
      - The air tastes faintly of crust.
    exits:
      ford: {minutes: 6, aka: [east, downstream, towpath, out, back]}
    features:
      wheel:
        name: the wheel
        aka: [millwheel, waterwheel, paddles]
        text: >-
          Elm and moss. One paddle has been replaced with a headboard, so that two carved doves go under
          every minute and come up streaming.
      pond:
        name: the millpond
        aka: [pond, water, sluice, weed]
        text: >-
          Ten feet deep by the sluice. Down through the green you make out a long dent in the silt, the
          shape of a bell’s clapper, with the iron still in it.
        when: [not cleared sunk_tongue]
        then: {learn: [bell_dumb, tongue_at_mill]}
      bench:
        name: the bench
        aka: [seat]
        text: The left half is polished with sitting. The right half has been dusted.
      hoist:
        name: the sack hoist
        aka: [hoist, eaves, pulley, dust]
        text: A beam, a pulley and a hook. Several generations of children have been told it is not a swing.
    find_count: 3
    finds:
      - text: Two pence have been through the stones, and come out wider. They will still pass.
        then: {money: 2}
      - text: >-
          On the wall is a cloth marked FOR WHOEVER, with oatcakes in it. Somebody here still bakes for two.
        then: {give: oatcake}
      - text: The sluice bar has a spare, rusting in the docks.
        then: {give: crowbar}
      - text: >-
          A note from the curate has been folded small and pushed into a crack. “Dear Wystan, I am asking
          everybody, so do not feel singled out. Have you seen the clapper of our bell?”
        when: [not knows bell_dumb]
        then: {learn: bell_dumb}
      - text: >-
          On the beam where the mill hands record their feats is written “Carried 2 sacks, J.T.”, then
          “Carried 3, R.”, then “Carried J.T. and R., Maud. Ten pence at the market if you can throw me.”
        when: [not knows maud_unbeaten]
        then: {learn: maud_unbeaten}

  fen:
    name: the fen
    aka: [fen, fens, marsh, swamp, sallow fen]
    map: [2, 4]
    wet: true
    description: >-
      Land and water have never come to terms here. Reeds stand higher than your head on every side but one,
      where a rotten jetty runs out into a round brown mere. The roof of a sunken coach makes a small
      island, and a single willow leans over to look at it.
    again:
      - The fen takes you back, up to the ankles.
      - The reeds part, and close, and deny everything.
      - You smell the fen, then hear it, and then it is in your boots.
    ambience:
      - A bittern blows across the top of an enormous bottle.
      - A bubble rises from a long way down and says its piece.
      - The reeds pass a rumour along.
      - The ground quivers for some time after you have stopped.
      - All the frogs fall silent together, then think they were mistaken.
      - A midge has found your ear and is telling the others.
    wilds: {threshold: 2, encounters: [mire, swan, fog], forage: eel}
    exits:
      ford: {minutes: 30, aka: [north, back, causeway, out, home]}
    features:
      mere:
        name: the mere
        aka: [water, pool, lake, jetty]
        text: Ducks fly over it, and round it, and have been seen to walk. None lands.
        when: not pike_killed
      coach:
        name: the sunken coach
        aka: [coach, carriage, roof, island]
        text: >-
          The coachman knew a short cut. Everyone got out safely and now lives in Tarry, where he is still
          not asked for directions.
      willow:
        name: the willow
        aka: [tree, reeds, floats]
        text: Its lower branches are hung with snapped lines and lost floats, like a shrine to bad language.
      quiet_mere:
        name: the mere
        aka: [water, pool, lake, jetty]
        text: Eleven ducks, and nothing the matter with any of them. It is very dull.
        when: pike_killed
    find_count: 3
    finds:
      - text: >-
          You reach in at the coach window, to the shoulder, and come out with five pence and a leech. The
          leech lets go first.
        then: {money: 5}
      - text: An abandoned trap has gone on working without supervision. There is a fat eel in it.
        then: {give: eel}
      - text: In a tussock is a lady’s pewter scent bottle. It now smells of fen.
        then: {give: scent_bottle}
      - text: >-
          A log lying off the jetty opens one yellow eye, and sinks. That can only be the pike they call the
          Alderman, and the ferry-keeper has money on his head.
        when: [not knows alderman]
        then: {learn: alderman}
      - text: A lantern hangs from a stake, marking a safe path that has since moved.
        then: {give: lantern}
    phases:
      - when: pike_killed
        again:
          - There are ducks on the mere. They look as if they can’t believe it either.
          - The fen takes you back, up to the ankles.
