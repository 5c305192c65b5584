/** English, with what each meaning is. `../phrases.ts` says how phrases are written. */
export const en = {
  /** The language's most frequent words, by which a page is known to be in it. Single letters in a script without spaces. */
  commonWords:
    "the | and | of | to | for | with | your | you | is | are | this | that | from | our | by | at | or | all | more | about",

  // Values and notices

  /** A product is in stock. Leave out negations and "soon": they have meanings of their own. */
  inStock: "in stock | instock | on hand | ready to ship | in stock online",
  /** "Available", which states stock when it stands alone but not in "available in three colours". */
  available: "available",
  /** A product is out of stock, in other words than a negation beside `inStock` or `available`. */
  outOfStock:
    "out of stock | (no/zero) stock | unavailable | back in stock (on/in/by) {words} | back in stock (alert/notification)* | pre[ ]order* closed | [in] stock: 0 | awaiting stock | no longer stocked",
  /** A product or a ticket is sold out. */
  soldOut: "sold[ ]out",
  /** Few are left. */
  lowStock:
    "(almost/nearly) (sold out/out of stock/gone) | low [in/on] stock | limited (stock/availability) | only {number} [item/items/unit/units] left | few [items/units] left",
  /** A product is no longer made or sold. */
  discontinued: "discontinued | no longer (made/manufactured/produced/sold)",
  /** A product can be ordered before its release. */
  preOrder: "pre[ ]order*",
  /** Advance sale. */
  preSale: "pre[ ]sale",
  /** A product can be ordered, and is sent when the shop has it again. */
  backOrder: "back[ ]order*",
  /** A product is made once it is ordered. */
  madeToOrder: "(made/built) to order",
  /** Sold only in the shop's branches. */
  inStoreOnly: "in store[s] only | only [available] in store[s]",
  /** Sold only online. */
  onlineOnly: "online only | only [available] online",
  /**
   * Says that a product is awaited, in any sentence that has `inStock` or `available`: "Notify me when it is
   * available".
   */
  notifyMe:
    "(notify/email/e mail/alert/tell/text) me (when/once) | (notify/notified/email) when | let me know (when/once) | be notified [first] when | (don't/do not) know when",
  /** Puts "in stock" in the future, in the same clause: "back in stock soon", "will be in stock". */
  soon: "soon | shortly | will be | expected | due",
  /** Words that negate a clause: "not in stock", "no reviews", "In stock: no". */
  negation: "not | no | no longer | never | none | nothing | (is/are/do/does)n't | false",
  /**
   * Words that leave a notice of stock as it is: "Availability: sorry, this item is currently out of stock", "only 3
   * pieces in stock", "back in stock". A notice with a word that no meaning has is not read, so list the common
   * ones, but none of time to come, habit or doubt.
   */
  stockFiller:
    "availability | stock | status | inventory | sorry | we | do | a | there | we're | have | has | been | this | the | it | it's | item[s] | product | unit[s] | pcs | piece[s] | box[es] | pack[s] | pair[s] | set[s] | roll[s] | bottle[s] | copy | copies | is | are | currently | temporarily | now | today | still | yet | back | again | only | just | left | last | more than | online | on | for | and | yes | hurry | at (the moment/this time) | right now | (to/for) (order/purchase/buy) | qty | quantity | for sale",
  /**
   * Opens a remark that may follow "in stock", "out of stock" or "sold out" with no punctuation and leaves it true:
   * "in stock ready to ship", "in stock at 3 stores".
   */
  stockRemark:
    "and | ready | ship[s] | shipping | will (ship/be shipped/be dispatched) | usually (ships/dispatched) | dispatch* | deliver* | order | free | for (immediate/delivery/next day/same day) | at | in stores and | (from/in) {number} (sellers/stores/shops/suppliers/colours/colors/sizes)",
  /** Between the two ends of a range: "10 to 20". */
  rangeTo: "to | until",
  /** Before the low end of a range, or a least amount: "from 3 May", "at least $20". */
  rangeFrom: "from | min | minimum | starting at | at least | over | above | after | more than | (no/not) less than",
  /** Before a greatest amount: "up to $400". */
  upTo: "up to | max | maximum | under | below | before | less than | (no/not) more than",
  /** After a least amount: "$50,000 or more". */
  orMore: "or more | and up",
  /** "And", between two numbers: "2 hours and 5 minutes", "between 30 and 35". */
  and: "and",
  /** Adds one length of time to another: "20 minutes, plus 1 hour chilling". */
  plus: "plus",
  /** Between a score and its scale, or a part and the total: "4 out of 5", "1-20 of 300". */
  outOf: "out of | of",
  /**
   * Between a scale and the score, in a language that puts the scale first: Turkish "5 üzerinden 4,2". Else none.
   */
  scaleFirst: "",
  /** The stars of a rating, after a number: "4 stars". */
  stars: "star[s]",
  /** "Rating" in the singular, where it names a score after a number: "4 rating". */
  oneRating: "rating",
  /** What pages count, after the number: "120 reviews", "300 results". */
  countedThings:
    "[customer/global/verified/total/user/product] (review/rating/vote/result/item/product/comment/opinion/answer/job/match/hit/view/follower)*",
  /**
   * After digits, times 1,000. For this and the next five, single words in lower case, with no brackets or stars.
   */
  thousand: "k | thousand",
  /** Times 100,000, where the language has a word for it. */
  lakh: "lakh | lakhs | lac | lacs | lpa",
  /** Times 1,000,000. */
  million: "m | mn | mio | mln | million | millions",
  /** Times 10,000,000, where the language has a word for it. */
  crore: "crore | crores | cr",
  /** Times 1,000,000,000. */
  billion: "b | bn | billion",
  /** Times 1,000,000,000,000. */
  trillion: "tn | trillion",
  /**
   * Currencies' names as they stand beside an amount, each after its ISO code or, where several currencies share the
   * name, after dollar, peso, crown, rupee, rouble, dirham or dinar. Every form is written out, with no brackets or
   * stars. Leave out a name that is also a common word or unit, as "pound" is.
   */
  currencyNames:
    "dollar dollar | dollar dollars | peso pesos | EUR euro | EUR euros | rupee rupees | crown kronor | crown kroner | dirham dirham | dirham dirhams | dinar dinar | dinar dinars | JPY yen | THB baht | HUF forint | USD us dollars | CAD canadian dollars | AUD australian dollars | NZD new zealand dollars | SGD singapore dollars | HKD hong kong dollars | MXN mexican pesos",
  /** Opens a sentence that names the currency of a page's prices: "All prices are in Canadian dollars". */
  pricesAreIn: "[all] prices [are] [shown/listed/displayed/quoted] in",
  /** In place of a price: it costs nothing. */
  freeOfCharge: "free | gratis",
  /** Hundredths of a currency, after a number: "57 cents". */
  cents: "cent[s] | pence",
  /** Right before or after a whole price that is given in coins: "Now 85p", "99¢ add to cart". */
  besideCoins: "was | now | only | just | from | price | rrp | save | off | add | in stock",
  /** Right after a price's cents: "$19 99 each", "19 99 incl. VAT". */
  afterCents: "each | per | inc* | ex*",
  /** The unit of time after a number, in all its forms and abbreviations. */
  seconds: "s | sec[s] | second[s]",
  /** As `seconds`. */
  minutes: "m | mn | min[s] | minute[s]",
  /** As `seconds`. */
  hours: "h | hr[s] | hour[s]",
  /** As `seconds`. */
  days: "d | day[s]",
  /** As `seconds`. */
  weeks: "week[s] | wk[s]",
  /** One hour, with no digit. */
  anHour: "(an/one) hour",
  /** Thirty minutes, with no digit. */
  halfAnHour: "half an hour",
  /** After a unit of time, adds half of it: "2 hours and a half". */
  andAHalf: "and a half",
  /** Says that pay is by the hour: "$20 an hour", "hourly". */
  perHour: "hour | hourly | hr | h | ph | p/h",
  /** As `perHour`. */
  perDay: "day | daily | diem | pd | p/d",
  /** As `perHour`. */
  perWeek: "week | weekly | wk | pw | p/w",
  /** As `perHour`. */
  perMonth: "month | monthly | mo | mth | pcm | p.m",
  /** As `perHour`. */
  perYear: "year | yearly | yr | annum | annual* | p. a | lpa",
  /** Pay for a period that is none of those, though it may contain the name of one. */
  perOtherPeriod: "bi[ ](week/month)* | semi[ ]month* | fortnight* | every (two/other) | twice",
  /** After a number in a job posting that counts time, not money: "40 hours", "3 years". */
  workingTime: "hours | hrs | years | days | weeks | months",
  /** Leads from pay to what comes on top of it: "$90k plus annual bonus". */
  onTopOfPay: "plus | with",
  /** A sum that comes on top of pay. */
  payExtra: "bonus | allowance | commission",
  /** Written right after the day's number in a date: "4th", "1er", "4日". */
  dayEnding: "st | nd | rd | th",
  /** "Month", in a language that dates by the month's number: "3月", "tháng 3". Else none. */
  monthWord: "",
  /** Between a date's day, month and year: "4th of March", "marzo de 2024", "2024年3月". */
  dateJoiner: "of",
  /** May stand between a date and its time: "March 4, 2024 at 7:30". */
  beforeTime: "at | from",
  /** Before a number that can then only be a time of day: Swedish "kl. 19". */
  timeFollows: "",
  /** After the hour of a time of day: "7 o'clock", "19 Uhr", "7時". */
  oClock: "o'clock",
  /** On a 12-hour clock, before or after the time. */
  beforeNoon: "a. m.",
  /** As `beforeNoon`. */
  afterNoon: "p. m. | in the (afternoon/evening)",
  /** What people enter where a form requires a code or a name and there is none. */
  noEntry:
    "does not apply | not (applicable/available/specified) | unavailable | unknown | unspecified | see (description/details/title/below) | default title | other | others | no brand | my store | my shop | default",
  /** The answer "yes". */
  answerYes: "yes",
  /** The answer "no". */
  answerNo: "no",
  /**
   * Stands before or after the heading of an error page and adds nothing: "Oops! Page not found". For this and the
   * headings and sentences below, leave out all punctuation but apostrophes.
   */
  apology:
    "oops | ooops | whoops | ups | uh oh | oh no | [we're/we are] sorry [but] | error [code/page] | http | attention required",
  /** The whole heading of a page that checks whether the visitor is a robot. */
  challengeHeading:
    "(bot/robot/human/captcha/browser) (check/verification/challenge/detected/detection) | [please] (verify/verifying/confirm/prove) [that] (you are/you're) (human/a human/not a robot/not a bot) | checking your browser [{name}] | pardon our interruption | making sure you're not a bot | robot or human | ddos guard | verify your identity to continue | just a moment | one moment please | one more step | [re/h]captcha | are you [a] (human/robot/bot) | security (check/checkpoint/verification) | verification required | client challenge",
  /** Part of a sentence on such a page. */
  challengeSentence:
    "(verify/verifying/confirm/prove/sure/know/show) [that] (you are/you're) (human/a human/not a robot/not a bot) | (complete/solve) the (captcha/security check/challenge) | (enter/type) the characters you see | checking (your browser/if the site connection is secure) | review the security of your connection | detected unusual (traffic/activity) | think you were a bot | press [and] hold to confirm | enable javascript and cookies to continue | your request is being verified",
  /** The whole heading of a page that refuses access. */
  denialHeading:
    "you have been (blocked/rate limited) | access to this (page/site/website) (has been/is) (denied/blocked) | [your] request [was/has been] (blocked/rejected/denied) | the request could not be satisfied | too many requests | [your] ip [address] [has been/is] (blocked/banned) | (access/permission) [is] (denied/forbidden/blocked/restricted) | forbidden | blocked | unauthori(s/z)ed",
  /** Part of a sentence on such a page. */
  denialSentence:
    "you (don't/do not) have [the] (permission/access) to (access/view/this) | you are (not authorised/not authorized/not allowed/unable) to (access/view) | the requested url was rejected | your (ip/ip address/request/access) (has been/was/is) [temporarily] (blocked/banned/denied) | (has banned/blocked) your (ip/access) | access to this (page/site/website/resource) (has been/is) denied | request unsuccessful",
  /** The whole heading of a page that keeps out visitors from some countries. */
  regionHeading:
    "[this/our] [site/website/content/page/service/store] [is] [currently] (not available/unavailable) in your (country/region/location/area) | unavailable (for/due to) legal reasons | (country/region) not supported",
  /** Part of a sentence on such a page. It speaks of the site, not of a product or its delivery. */
  regionSentence:
    "(site/website/content/page/service/store) (is not/isn't/is currently not/is not currently) (available/accessible) (in/from/to) (your/visitors/users/european) | (site/website/content/page/service) is [currently] unavailable in (your/most european) | (banned/blocked) the country or region | access [this/our] (site/website) from (a country/your country/outside) | access from your (country/region/location)",
  /** The whole heading of a page that says that the address leads nowhere. */
  notFoundHeading:
    "[the/this/that] [requested] (page/product/article/item/file/content/post/url/resource) [you're looking for/you are looking for/you were looking for/you requested] (not found/was not found/is not found/cannot be found/can't be found/can not be found/could not be found/couldn't be found/does not exist/doesn't exist/no longer exists) | [we] (cannot/can't/could not/couldn't) [seem to] find (the/this/that) (page/product/article/item) [{name}] | (not/nothing) found",
  /** Part of a sentence on such a page. */
  notFoundSentence:
    "(page/url/product) [that] (you're looking for/you are looking for/you were looking for/you requested/requested) [{words}] (not/cannot/can't/couldn't/doesn't/isn't/no longer/moved/removed) | (cannot/can't/could not/couldn't) [seem to] find (the/this/that) page | was not found on this server | this page (does not/doesn't/no longer) exist[s] | this page could not be found | nothing was found at this location",
  /** The whole heading of a page that says that the site is down for now. */
  outageHeading:
    "[the/this/our] [site/website/shop/store] [is] [currently] (down for/under) [scheduled] maintenance | briefly unavailable for scheduled maintenance [{name}] | (we'll/we will) be [right] back [soon/shortly] | maintenance mode | service [temporarily] unavailable",
  /** Part of a sentence on such a page. */
  outageSentence:
    "(currently/temporarily) (down for/undergoing/performing) [{words}] maintenance | we're performing some maintenance | temporarily unable to service your request",
  /** The whole heading of a page that only sends the browser on to another address. */
  redirectHeading: "you are being redirected | redirecting | moved permanently | object moved",
  /** Part of a sentence on such a page. */
  redirectSentence: "if you are not [automatically] redirected",
  /**
   * The whole heading of a page that asks for consent to cookies before it shows anything else. Not that of a
   * privacy or cookie policy.
   */
  consentHeading:
    "we (value/respect/care about) your privacy | your privacy [choices/matters] | before you continue [to {name}] | (cookie/privacy) consent | we use cookies",
  /** Part of a sentence on such a page, or the button that gives consent. */
  consentSentence: "accept all | we and our [{number}] partners | use cookies",
  /** The whole heading of a page that asks the visitor to sign in. */
  signInHeading:
    "[please/customer/member/user/account/secure] (log/sign)[ ](in/on) [required/page] | (log/sign)[ ]in [or/and] (register/sign up/join/create account/create an account) | (register/sign up/join) [or] (log/sign)[ ]in | [please] (log/sign)[ ]in[ ]to {name} | authentication required | password (required/protected)",
  /** Says that the whole page is only for those who have signed in. */
  signInSentence:
    "(log in/login/sign in/be logged in/be signed in) to (view/see/access) this (page/content/site) | this (page/content/site) is password protected",
  /** On an error page, leads to what is offered in its place: "You may like", "Popular now". */
  insteadOfPage:
    "you (may/might) | popular | recommend* | best[ ]sell* | trending | featured | instead | sign up | subscribe",
  /** All that a page shows until its scripts have run, but for dots. */
  stillLoading: "loading | please wait",

  // The fields of a declared type

  /** Single words that leave the meaning of a field's name or caption as it is: "Brand name", "Number of pages". */
  namingFiller:
    "a | an | as | be | can | do | does | has | have | he | her | his | how | in | it | its | many | much | on | s | she | their | they | was | were | what | when | where | which | who | one | name | number | num | no | nr | nb | count | total | value | text | info | information | details | full | main | current | listed | official | shown | given | page",
  /** The endings by which short words of one root differ: "rated" and "rating". */
  wordEnding: "ed | ing | er | or",
  /** After a field's name, these only narrow it: "Engine type". */
  kindWord: "type | kind | style",
  /** Before a field's name, these make it another thing's: "Previous team". */
  otherOne:
    "previous | prior | former | past | next | other | related | similar | alternate | alternative | browse | search | shop | select | sort | filter | featured | popular | top | more",
  /** What a thing is called, as the name of a field. */
  itemName: "name | title | headline | heading | subject",
  /** The same, but only where the type has no other such field and this is its first. */
  itemModel: "model",
  /** In a field's description, before values that it may have. */
  forExample: "such as | for (example/instance) | e. g. | like",
  /** Between two names for one thing, or before a remark on it: "The maker or brand, in capitals". */
  nameDivider: "or | and | in | with | as | if",
  /** In a field's description, says that its value is a name. */
  asksForName: "who | whom | name | names",
  /** Stands after a caption in place of a value that is not known. */
  notGiven:
    "n/a | unknown | tb(a/c/d) | to be (announced/confirmed/determined) | not (available/specified/listed/provided/disclosed)",
  /** A word that makes a field a date. */
  dateWord: "date | deadline",
  /** The caption of a link to someone's own site. */
  websiteCaption: "[official] web[ ]site | home[ ]page | web [address] | url | site",
  /** The caption of an email address. */
  emailCaption: "e[ ]mail [address]",

  // Articles

  /** The word for an author, as it is written in class names and addresses. */
  authorName: "author | authors",
  /** Right before an author's name, with no colon: "By Ann Lee". */
  writtenBy: "[written/posted/published/story/words/reported/reporting/text/article/authored/analysis] by",
  /** A caption for an author's name, "Author: Ann Lee". */
  authorCaption: "author | authors | text | words | writer",
  /** Right before the name of someone who helped but did not write: a photographer, an editor, a sponsor. */
  otherCredit: `(photo/photos/photograph/photographs/photography/image/images/illustration/illustrations/video) by |
      [medically/fact/expert] (reviewed/edited/checked/tested/verified/approved/translated) by |
      (powered/hosted/built/sponsored/presented/designed/developed/theme/template/design/website) by`,
  /** A caption, before a colon, for who made a picture: "Photo: Bob Ray". */
  pictureCaption: "(photo/photos/photograph/image/images/picture/illustration/foto) [credit/source]",
  /** Small words inside people's names. English lists those of all languages that are written in Latin letters. */
  nameParticle:
    "de | del | della | di | da | das | do | dos | du | la | le | van | von | der | den | ten | ter | zu | af | al | el | bin | ben",
  /** A post or a desk, which stands beside a name in a byline: "Ann Lee, Senior Reporter". */
  jobTitle: `[staff/senior/chief/contributing/associate/deputy/managing/executive/guest/special/freelance/political] (correspondent*/reporter*/editor/editors/writer/writers/contributor*/columnist*/journalist*/manager/director/analyst*/producer/commentator/consultant/specialist/expert/researcher) |
      president | founder | officer | professor | lecturer | fellow | head of | ceo | bureau | desk | special to | senior {words} (reporter/correspondent/editor/writer) | associated press`,
  /** A word that marks the name of a publisher, an employer or a large town, and not that of a person. */
  organisationWord: `the | news | press | times | journal | daily | today | tribune | gazette | herald | magazine | media | radio |
      television | online | network | universit* | college | institute | school | center | centre | foundation | corp | inc | ltd |
      images | group | staff | team | editorial | newsroom | new york | los angeles | san francisco | las vegas | hong kong`,
  /** What publishing software calls an account that is no person. */
  accountName:
    "admin* | webmaster | root | user | guest | anonymous | default | feed | syndicat* | import* | cms | wordpress",
  /** Words of the buttons, links and labels around a byline, which are never part of a name. */
  bylineControl: `about | author | authors | by | follow | share | subscribe | email | e-mail | view | more | read | post | posts |
      article | articles | written | comment | comments | contact | profile | bio | home | login | log in | sign (in/up) | ago |
      the (numbers/way) | appointment | category | print | save | listen | sponsored | advertisement | press release`,
  /** Stands for the date in a recent story's byline: "Today 10:30". */
  recentDay: "today | yesterday",
  /** Before a date of publication: "Published on 3 May". */
  publishedOn: "[first/originally] (published/posted/created) | publication | publish date | release date",
  /** Before the date of a change: "Updated on 3 May". */
  updatedOn: "[last] (updated/update/modified/revised/revision/edited/reviewed)",
  /** Before a date that is neither of those: when a paper was received, an offer ends or a member joined. */
  otherDate: `expires | expiry | due | deadline | since | joined | born | until | accessed | retrieved | received | accepted |
      today is | when: | last comment | event date | next (review/update) [due]`,
  /** A whole line that only labels an advertisement, a share bar, the comments or the like. */
  boilerplateLabel: `advertisement | advertising | ad | ads | sponsored [content/links] | (story/article) continues [{words}] [{words}] |
      continue reading [{words}] | scroll to continue [{words}] | share [this/on] [story/article/post/page/facebook/twitter] | tweet | print | loading |
      [{number}] (comment/comments) | leave a (comment/reply) | related [articles/posts/stories/content/news/topics/coverage] |
      table of contents | back to top | {number} (min/mins/minute/minutes) read | like this`,
  /** A caption, before a colon, for a link to another story: "Read more: ...". */
  seeAlso: `read (more/also/next) | also read | see (also/more) | related [article*/post*/stor*/content/news/reading] | more |
      recommended | watch | don't miss | tag | tags | filed under`,
  /** How a line begins that is the site's notice and no part of a story: about newsletters, cookies or following it. */
  siteNotice: `copyright (©/{number}) | (sign up/subscribe) {name} (newsletter*/inbox) | follow (us/me/him/her) on |
      follow {name} on (twitter/x/instagram/facebook) | click here to | this (site/website) uses (cookies/{words} to reduce spam) |
      you (may/might) also (like/enjoy) | your browser does | [{name}] please enable javascript | [{name}] sign up here |
      {name} your (consent/permission) {name} cookies | this (article/post/page) [may] (contain/contains) affiliate links`,
  /** What a page says where it keeps the rest of a text for those who pay. */
  subscribersOnly: `(subscribe/login/log in/sign in/register) [{words}] to (continue/keep) reading |
      to (continue/keep) reading{name}subscri* | subscribe [{words}] to (read/unlock) (this/the full/the rest) |
      (article/story/post/content) is [only] [available/reserved/exclusive] (for/to) [{words}] (subscribers/members)`,
  /** The word for readers' comments, as it is written in class names. */
  commentsName: "comment | comments",
  /** The whole heading of the part of a site that holds its articles. */
  newsSection:
    "[our/the/latest/company] (news/blog/articles/stories/insights/updates) | news[ ]room | news (article/detail/details/& events/and events) | (press/news/media) (release/releases/centre/center) | press | blog post | announcements",
  /** The word for a headline, as it is written in class names. */
  titleName: "title | headline | heading",
  /** The word for a story's tags or topics, as it is written in class names and addresses. */
  tagsName: "tag | tags | tagged | taglist | topic | topics | keyword | keywords",
  /** The word for a page of a list, as it is written in addresses: /page/2. */
  pageName: "page",
  /** The folder of employers' profiles in a job board's addresses. */
  employerName: "(company/companies/employer/employers)* [{words}]",
  /** The folder or subdomain of a firm's own vacancies. */
  careersName: "career | careers",
  /** The word for a recipe, as it is written in addresses. */
  recipeName: "*recipe*",

  // Lists

  /** The whole label that marks a search result or a box as paid for: "Ad", "Sponsored links". */
  advertisement:
    "ad | ads | advertisement | advertisements | sponsor | promoted | (sponsor/sponsored) [link/links/result/results/matches/content/post] | (ad/ads) (related to/by) {name}",
  /** The whole text of the link to a list's next page: "Next", "Next 20", "Older posts". */
  nextPage: "[go to] next [page] | next {number} [{words}] | older [posts/entries]",
  /** The whole text of a link that each entry of a list has beside its title: "Read more", "Apply now", and a search result's "Cached". */
  entryAction:
    "apply [now/here] | (read/learn/see/view) more | view [job/role/details/product] | details | quick (view/shop) | (notify/email/e mail/alert) me [when available] | cached [page] | similar [pages] | translate this page | more from this site",
  /** Before the last day to apply, in a list of vacancies: "Closes 3 May". */
  closingDate: "closes | closing | deadline | apply by | expires | until",
  /** What a search engine counts, after or before the number: "300 results", "Results: 300". */
  searchResults: "[search/web] result* | matches | hits",
  /** Before a rough count: "About 300 results". */
  roughly: "about | approximately | approx. | around | circa | c[a]. | over",
  /** After a number of results that is a setting, not a total: "20 results per page". */
  perPage: "per | a page",
  /** The heading over the other searches that a search engine suggests, or words in it. */
  relatedSearches:
    "related (search*/quer*/to) | searches related | people also search | also (try/searched) | try also",
  /** Between a score and the best one, only where it cannot also count pictures: "4 out of 5", unlike "4 of 5". */
  outOfScore: "out of",
  /** The caption before a breadcrumb trail. */
  youAreHere: "you are here",

  // Jobs, events, recipes, businesses and reviews

  /** What is counted in "87 reviews" or "Reviews (87)", in every form that may follow a number. */
  reviews: "[customer/global/verified/total/user/product] (review/reviews/rating/ratings/vote/votes)",
  /** Says that a number is a score: "4.5 stars", "Rated 4.5", "Rating: 4.5". */
  rated: "star | stars | rated | rating | ratings",
  /** Says that a score is the mean of all reviews: "Average rating", "based on 87 reviews". */
  meanRating: "average | avg | overall | aggregate | based on",
  /** Says that a score is buyers' opinion of the whole thing: "Customer rating", unlike "Comfort rating". */
  ratingOfWhole:
    "review* | customer* | user* | reader* | buyer* | owner* | guest* | student* | member* | vote* | feedback | summary | score | total | current | product | item | recipe | book | course | excellent | great | good | top | highly",
  /** Says that a score is the shop's or the seller's, not a product's: "Seller rating", "Customers rate us". */
  ratingOfShop:
    "seller* | merchant* | (shop/store/site) (rating*/review*) | (rate/rates/rated/give/gives/gave/score/scores) us | (we're/we are) rated | our (shop/store/service) is rated | of our (shop/store)",
  /** Between a score and the site where it was given: "Rated 4.8 on Trustpilot". */
  ratedOn: "on | at | via",
  /** Before a count of only some reviews, or of votes for one: "Top 3 reviews", "Helpful? 12 votes". */
  someReviews:
    "top | last | latest | newest | first [of] | next | load | write | leave | helpful | showing {number} to",
  /** The heading over the text that describes a product, a job or an event. */
  descriptionHeading:
    "[full] [product/item/job/position/role/event] (description/overview) | (job/position/role) summary | event details | about (this/the) (item/product/job/role/position/event) | the role",
  /**
   * A heading or a label of a job board, a recipe site, a calendar or a firm's site that is not the name of anything.
   */
  siteHeading:
    "[view/find/search/browse/all/similar/related/featured/more/new/open/current/our] (job/jobs/career/careers/vacancy/vacancies/position/positions/roles/openings) [opportunities/detail/details/information/info/search/posting/listing/listings/opening/openings/seeker/seekers/alert/alerts/requirements/snapshot/board] | (find/search/browse/post/get/start) (a/an/your/the/for/by) {name} | jobs (in/at) {name} | welcome [{name}] | who we are | what (we/you)*{name} | apply [{name}] | details | overview | summary | requirements | responsibilities | qualifications | benefits | home[page] | search | sign in | log[ ]in | about [us] | employers | companies | contact [us/information] | (company/employer) (profile/overview/info/information/website) | n/a | na | none | not (specified/available) | unspecified | yes | no | new | save | share | print | map | website | profile | us | [all/upcoming] event[s] | what's on | calendar | agenda | tickets | [all] recipe[s] | blog | (find/visit) us | menu | [opening] hours | location[s] | reviews | specification[s] | specs",
  /** The whole heading over other jobs, recipes, events or places than the page's own. */
  otherItems:
    "(similar/related/recommended/more/other/featured/latest/recent/upcoming/nearby) [{words}] (jobs/positions/vacancies/openings/roles/searches/recipes/posts/events/places/businesses/restaurants/listings/homes/properties/hotels/cars/books/films/movies/courses) [{name}] | similar {words} | (people/users/others) also {name} | you (may/might) also {name}",
  /** Opens the label of a link, such as "View profile" or "More jobs". */
  linkAction: "view | see | show | more | all | other | map | visit | follow | learn | get",
  /** A word of a job board's own links and notices, which an employer's name seldom has. */
  boardWord: "search | browse | find | apply | click | about | back | post | careers | reviews | loading",
  /** The caption of the name of an event, a recipe or a business. */
  nameCaption: "event [name/title] | what | recipe (name/title) | (business/company/store/restaurant) name",
  /** Joins a name to the rest of a browser tab's title: "Lentil soup recipe", "Application for Baker". */
  titleJoint: "for | hiring | career[s] | vacancy | position | opening | recipe | tickets",
  /** What a heading adds to an occupation: "Baker job in Leeds". */
  jobWord: "job | jobs",
  /** Between a job and its employer: "Baker at Acme". In lower case. */
  atEmployer: "at",
  /** Between a job or an event and its town: "Baker in Leeds". In lower case. */
  inPlace: "in",
  /** Before an employer's name in a heading or a link: "About Acme". */
  beforeEmployer: "about | join | [learn/read] more about | [view/see] [all/more/other] jobs (from/by)",
  /** After an employer's name in a heading or a picture's label: "Acme is hiring", "Acme logo". */
  afterEmployer: "[is] hiring | logo",
  /** After an employer's name that opens a paragraph: "Acme is a maker of", "Acme seeks". */
  employerVerb: "is (a/an/the/one/seeking/looking/currently) | seeks",
  /** A word that ends a firm's name. Abbreviations such as "Ltd" and "GmbH" are known already. */
  firmSuffix: "incorporated | limited | corporation | company | group",
  /** A department of a firm. */
  department:
    "(engineering/sales/marketing/design/product/operations/finance/legal/people/human resources/customer {words}/support/data/research/it/technology) [team/department/& {name}]",
  /** A common word in the titles of jobs. */
  occupation:
    "engineer* | developer* | programm* | manager* | analyst* | architect* | administrat* | speciali(s/z)* | consultant* | designer* | director* | assistant* | technician* | coordinator* | officer* | representative* | supervisor* | executive* | accountant* | scientist* | nurse* | teacher* | driver* | operator* | clerk* | tester* | professor* | mechanic* | therapist* | writer* | editor* | internship | lead | intern | senior | junior | sr | jr | head of | chef | dba | admin | associate | agent | trainee",
  /** A heading or a button that only a job's advertisement has. */
  jobSection:
    "[key/main/your/job] (responsibilities/duties/qualifications) | (job/position/role) (description/summary) | [about] the (role/job/position) | what (you'll/you will) (do/be doing) | [what] we offer | how to apply | apply [now/here/online/for this {words}]",
  /** The caption of a job's title. */
  jobTitleCaption:
    "[job/position/posting/role/vacancy] title | position [name] | job [name] | role | vacancy | designation",
  /** The caption of a job's employer. */
  employerCaption:
    "[hiring] (company/employer/organization/organisation) [name] | (posted/listed/offered/advertised) by | recruiter | advertiser | agency | institution",
  /** The caption of the place of a job or an event. */
  placeCaption:
    "[job/work/primary/office/position/event] location[s] | [job] city | [job] city[ ](,/&)[ ]state | [job] city[ ]/[ ]state | place of work | based in | where | venue | place | region",
  /** The states and provinces by which addresses in this language are known, and short names of countries. */
  regions:
    "alabama | alaska | arizona | arkansas | california | colorado | connecticut | delaware | district of columbia | florida | georgia | hawaii | idaho | illinois | indiana | iowa | kansas | kentucky | louisiana | maine | maryland | massachusetts | michigan | minnesota | mississippi | missouri | montana | nebraska | nevada | new (hampshire/jersey/mexico/york/south wales) | (north/south) (carolina/dakota) | ohio | oklahoma | oregon | pennsylvania | rhode island | tennessee | texas | utah | vermont | [west] virginia | washington | wisconsin | wyoming | alberta | british columbia | ontario | quebec | queensland | victoria | england | scotland | wales | usa | us | uk | czech republic | turkey",
  /** A street with a house's number, in the language's order: "12 High Street". */
  streetAddress:
    "{number}* {words} (street/st/road/rd/avenue/ave/lane/ln/drive/dr/boulevard/blvd/way/square/place/highway/hwy)",
  /** The caption of a job's pay, and the word for it in a sentence. */
  pay: "[base/annual/hourly/starting] (salary/salaries/pay/compensation/wage/wages/remuneration) [range/rate] | (salary/pay)[ ]/[ ]{words} | [base/hourly/day/daily] rate",
  /** Opens a statement of pay that has no figure. */
  vaguePay: "competitive | negotiable | market | doe | depend* | commensurate",
  /** Says that a sum in a job's advertisement is not its pay. */
  otherPay:
    "bonus* | budget | allowance* | revenue* | funding | raised | estimate* | average | referral | equity | relocation | extra | additional | towards | reimburs* | including commission",
  /** Between a price or pay and what comes on top of it: "£35,000 plus bonus". */
  onTop: "plus | and | with | incl. | including | includes",
  /** The caption of a job's kind of employment. */
  employmentCaption:
    "[job/employment/employee/position/contract/work/time] (type/status/term/terms) | type of (job/employment/contract) | employment | schedule",
  /** A kind of employment. */
  employmentKind:
    "(full/part)[ ]time | permanent | temporary | contract [to hire] | contractor | freelance | intern[ship] | seasonal | casual | fixed term | apprenticeship | volunteer | per diem | employee | regular | temp | perm",
  /** The caption of the day on which a job was advertised. */
  postedCaption:
    "[date/job/first] (posted/published/listed) [on/date] | (post/posting/publication) date | date | placed on | job posting",
  /** The caption of the last day for applications. */
  deadlineCaption:
    "(closing/close/expiry/expiration) date | [application] deadline | [applications] close[s] [on] | expires [on] | apply (by/before) | valid (until/through) | applications [now/will] close [on] | unposting date | the closing date is",
  /** A tag or a caption that says that a job can be done from anywhere. */
  remoteWork:
    "[fully/100%/full] remote [work/job/only/first/friendly/position/ok] | anywhere | work (from/at) home | telecommute | telecommuting",
  /** A tag that says that a job is done at the workplace, at least in part. */
  onSiteWork: "on[ ]site | in (office/person) | hybrid",
  /** Takes back some of "remote". */
  partlyRemote: "partial* | partly | occasional* | temporar* | no | not | {number}[ ]day[s]",
  /** Says that a job takes no more applications. */
  jobClosed:
    "(this/the) (job/position/vacancy/role/posting/listing) [{words}] [{words}] has [now/already] (expired/closed/been filled/been closed/been removed) | (this/the) (job/position/vacancy/role/posting/listing) [{words}] [{words}] is [now] (closed/expired/filled/no longer) | no longer accepting applications | applications (are/have) [now] closed | (job/position) (expired/closed/filled)",
  /** The caption of an event's date or start. */
  startCaption: "[event/start] date[s] [and time/& time] | date[ ]/[ ]time | when | start[s] [time] | begins",
  /** The caption of an event's end. */
  endCaption: "end[s] [date/time] | until | till | through",
  /** Says that a date on an event's page is that of something else. */
  notEventDate:
    "posted | published | updated | deadline | regist* | on sale | (book/buy/rsvp) (by/before) | (rescheduled/postponed/moved) from | originally | (sale/sales/offer/offers/bird/booking/bookings) (end*/close*/until)",
  /** The whole label of a button or a heading that leads to an event's tickets. */
  ticketWord: "[buy/book/get] ticket[s] | admission | rsvp | register [now/here] | book now | add to [my] calendar",
  /** The caption of an event's price. */
  ticketCaption: "[ticket] price[s] | ticket[s] | admission | entry | cost | fee[s]",
  /** Says that a sum on an event's page is not the price of a ticket that can be bought. */
  notTicket:
    "parking | fee | fees | donation* | programme | cloakroom | save | off | discount* | win | prize* | deposit | levy | voucher* | drinks from",
  /** The whole of a notice that an event costs nothing. */
  freeEntry: "[admission/entry] free [admission/entry/event] | no charge",
  /** The heading over a recipe's ingredients. */
  ingredientsHeading: "ingredient[s] [list] | what (you/you'll) need | (you'll/you will) need",
  /** "For", as in "Ingredients for 4" and "for 4 people". */
  forWhom: "for",
  /** Opens the heading of one part of a dish: "For the sauce". */
  dishPart: "for the",
  /** The heading over a recipe's steps. */
  stepsHeading:
    "[cooking/recipe] (instruction/instructions/direction/directions/method/preparation/steps/procedure) | how to (make/cook/prepare) [{name}]",
  /** Before the number of a recipe's step. */
  recipeStep: "step",
  /** The whole of a heading or a link that follows a recipe's ingredients or steps. */
  afterRecipe:
    "[recipe/cook's/chef's] (note/notes/tip/tips) | nutrition* [{name}] | per (serving/portion) | allergens | substitutions | equipment | tools | utensils | [{number}] (comment/comments/review/reviews) | share [this/this {name}] | related [{name}] | you (may/might) also {name} | leave a {name} | tags | video",
  /** What a recipe's ingredients can be added to. */
  shoppingList: "(shopping/grocery) list",
  /** A measure in a recipe, besides g, kg, ml and l. */
  kitchenUnit: "tsp | tbsp | cup[s] | oz",
  /** Follows a number in a recipe that is no ingredient: a time, energy or a count. */
  notFood:
    "min | mins | minut* | h | hour[s] | hr[s] | cal | kcal | calories | comment[s] | review[s] | vote[s] | share[s]",
  /** The caption of the time that a recipe takes in all. */
  totalTime: "total [time] | ready in | prep (&/and/+) cook [time] | time | duration | takes",
  /** The caption of a recipe's time of preparing. */
  preparingTime: "prep[aration] [time] | (active/hands on) time",
  /** The caption of a recipe's time of cooking or baking. */
  cookingTime: "(cook/cooking/bake/baking) [time]",
  /** The caption of the time for which a dish rests, cools or rises. */
  restingTime: "(rest/resting/chill/chilling/cool/cooling/marinate/marinating/rise/rising/additional) [time]",
  /** Before how much a recipe makes: "Serves 4", "Servings: 4". */
  yieldCaption: "yield[s] | serves | makes | servings | portion[s]",
  /** After how much a recipe makes, besides the words of `yieldCaption`: "4 people". */
  portions: "people | pieces | serving",
  /** The caption of a business's address. */
  addressCaption: "[street/postal] address | location | (find/visit) us",
  /** Leads up to a business's address in a sentence. */
  findUs:
    "[come and/you'll/you will/you can] (find/visit/see) us (at/on/in) | [we're/we are] (located/based/situated) (at/on/in)",
  /** The caption of a telephone number. */
  phoneCaption: "[tele]phone [number/no.] | tel | ph | call [us]",
  /** The caption of a fax number. */
  faxCaption: "[tele]fax",
  /** The caption of a business's opening hours. */
  hoursCaption: "opening (hours/times) | hours | open",
  /** The whole heading of a timetable that is not a business's ordinary one, or an occasion in it. */
  otherHours:
    "[our] happy hour[s] | quiz | live music | karaoke | [our] (kitchen/food/delivery/christmas/festive/easter/holiday/bank holiday) [{number}] [opening/service] (hours/times)",
  /** The days in a timetable: the weekdays' names and abbreviations, and words such as "daily". */
  openDays:
    "(mon/tue/tues/wed/wednes/thu/thur/thurs/fri/sat/satur/sun)[day/days] | weekday[s] | weekend[s] | daily | every day | mo | tu | we | th | fr | sa | su",
  /** A word that stands for a time of day in opening hours, or follows one: "noon", "9 o'clock". */
  timeOfDayWord: "noon | midnight | late | o'clock",
  /** What a timetable says of a day in place of its hours. */
  noHours: "closed | by appointment [only] | [open] 24[ ](h/hrs/hours)",

  // Products and prices

  /** The plain caption of a price. */
  price: "price | prices | (asking/guide) price",
  /** Before the price to pay, as against an earlier one. */
  currentPrice:
    "(our/your/sale/special/discount/discounted/offer/deal/online/web/current/final/clearance/reduced/promo) price | now | sale | buy new | current bid | one time purchase | after instant (saving*/rebate*/discount*) | winning bid | ours",
  /** Before a price that has been replaced, or that is asked elsewhere. */
  formerPrice:
    "was | (original/old/previous) [retail] price | price before (sale/discount/reduction) | orig | originally | compare at | [price] reduced from | elsewhere | don't pay | (comp./comparable) value",
  /** Before the price that the maker recommends. It may be the only one. */
  listPrice:
    "(list/retail/reg./recommended/suggested/market/typical) [retail/sale/selling] price | list | retail | reg | msrp | rrp | srp | m.r.p.",
  /** Before a price that is not reduced. It is the price to pay unless a lower one stands beside it. */
  regularPrice: "(regular/normal) price | standard price",
  /** Before the lowest of several prices, or the first bid: "from $5". */
  startingPrice:
    "from | as low as | starting (at/from/price/bid) | opening (price/bid) | offers (over/in excess of/in the region of/around)",
  /** A bid at an auction. */
  bid: "bid | bids",
  /** Delivery, or its charge. */
  delivery: "shipping | delivery | postage | p&p | s&h | to (deliver/ship)",
  /** Before an amount that is not the price: a saving, a threshold for free delivery, an instalment, a fee, a gift's worth, a basket's total, a used copy, the lowest price of the last 30 days. */
  otherSum:
    "save | saving* | discount | price (drop/reduction) | rebate | coupon | voucher | earn | over | above | under | spend | orders | up to | worth | (total/subtotal) | cart | basket | tax | deposit | fee* | charge* | warranty | protection | gift (card/wrap*) | payment* | instalment* | installment* | monthly | financ* | {number} x | invoice | estimate* | average | approx* | unit price | price per | assembly | installation | used | refurbished from | refurbished: | renewed from | pre owned from | open box | trade in | rent | reserve [it/now/online] for | sample | {number} (for/or more) | buy {number}[+] | other sellers | last sold | lowest price [in/of] {words} {number} days | next week | lowest recent price | {number} day (low/lowest) [price] | hire | rental | lease | pre owned: | best price [in/of] [the] (last/past) {number} days | bond",
  /** After an amount that is not the price: "$10 off", "$5 deposit", "$9 a month", "$50 or more". */
  otherSumAfter:
    "off | down | down payment | value | back | discount | saving* | saved | cashback | credit | deposit | gift | coupon | voucher | or more | order* | [each] when you buy | after | approx* | x {number} | monthly | p/m | pcm | (per/a) (mo/mth/month/week/wk/fortnight) | extra | pw | p/w",
  /** A period after a slash: "$9/month". */
  period: "mo | mth | month* | wk | week*",
  /** Words around a price that leave it the price: "free delivery", "only", "incl. shipping", "in stock". */
  priceNote:
    "[with] (free/incl./including/plus) [{words}] (shipping/delivery/postage/returns) | only | just | or | without {words} | today | in stock | special | offer | sale | add to (cart/bag/basket) | after instant (saving*/rebate*/discount*) | non member* | value pack",
  /** Says that a price includes tax. */
  withTax: "(inc./incl./including) [{number} %] (vat/tax/taxes/gst) | (vat/tax/gst) (incl./included) | gross price",
  /** Says that a price leaves out tax. */
  withoutTax:
    "(ex./exc./excl./exclud*/plus) (vat/gst) | (ex./exc./excl./excluding/before) tax | net[t] price | +[ ](vat/gst)",
  /** Joins a price to its unit: "$2 per kg". */
  per: "per | a",
  /** One piece of a pack, as a unit of a price. */
  piece: "each | ea | apiece | unit | item | piece | pc | can | bottle | roll | portion | serving | wash | count",
  /** A pack of several pieces. */
  pack: "case | pack | pk | box | carton | crate | tray | bag | set",
  /** Says that a price is for members, the trade, or holders of a card or a code. */
  someBuyers:
    "(member*/trade/wholesale/dealer*/reseller*/b2b/vip*/student*/staff/employee*/subscriber*/club/clubcard/loyalty/reward*/app/bulk/subscription) [card] (price/pricing/rate/deal) | [for] (members/students/subscribers/cardholders/resellers) | trade | wholesale | subscribe (&/and) save | auto ship | autoship | (with/using/after) [{words}] (card/clubcard/membership/subscription/app/trade in/code/coupon/voucher) | (when/if) you (subscribe/join/sign up) | [on/for] future (orders/deliveries/shipments) | in any (six/dozen/{number}) | mix (six/twelve/{number})",
  /** After a price that holds for one way of paying. */
  paidBy: "(by/with/via) (bank transfer/wire/cash) | cash price",
  /** Invites a visitor to join a loyalty scheme. */
  invitation: "join | sign (up/in) | log in",
  /** Stands in place of a price that is given on request. */
  priceOnRequest:
    "[please] (call/email/ask/contact/enquire/inquire) [us] for [a/the/our best] (price/prices/pricing) | (price/pricing)[:] [available] (on/upon) (request/application) | poa",
  /** There is a price, but only the basket or an account shows it. */
  priceNotShown:
    "(to/for) (see/view) [our/the/your] (price/prices/pricing) | (see/view) price in (cart/basket/checkout) | too low to (show/display) | (log in/login/sign in) for (price/prices/pricing)",
  /** What others pay for a thing, which nobody offers it at. */
  marketValue:
    "[national/local/market] average [price/paid] | [estimated/fair] market (price/value) | estimated (price/value)",
  /** The whole text of a link, or a part of its URL, that acts on a session or a basket. A crawl never follows it. */
  actionLink:
    "(log/sign) (out/off) | logout | logoff | signout | unsubscribe | add [item] to [my/your/shopping] (cart/bag/basket/trolley/wishlist/wish list/favourites/favorites/compare/comparison) | addto(cart/basket/wishlist) | remove from {words} | (cart/basket/wishlist/compare) (add/remove/clear/update/change) | (empty/clear) [my] (cart/basket) | (delete/close) [my] account | cancel [my] (order/subscription) | mark [all] [as] read | report (abuse/spam) | replytocom",
  /** The first part of the path of a visitor's own pages. */
  accountPath: "[my] account | (log/sign) (in/on) | login | wp login | signin | [shopping] (cart/basket) | checkout",
  /** Like `actionLink`, but only where the URL has a query or a number to act on: "Delete" may be a chapter of a manual. */
  actionVerb:
    "add | remove | delete | destroy | clear | cancel | confirm | approve | vote [up/down] | upvote | downvote | like | unlike | follow | unfollow | subscribe | flag | edit | reply | wishlist | reorder",
  /** The label of the button that buys a product. */
  buy: "add [item] to [my/shopping] (cart/bag/basket/trolley/order) | buy [it] (now/online) | buy | place bid | pre order [now]",
  /** Opens the heading over other products than the page's own. */
  otherProducts:
    "you (may/might) | customers (who/also) | people (who/also) | (related/similar/recommended/sponsored/featured/other) (products/items) | best sellers | bestsellers | try these | frequently bought | recently viewed | complete the look | (pairs/goes) well | more like this | recommended for you",
  /** Opens a label that only a list of products has: its sorting, its filters, its count of results. */
  listControls:
    "sort by | sort | order by | filter by | filters | refine by | showing [all/the] (single/{number}) | {number} (results/products/items) | [items/products/results] per page | load more | default sorting",
  /** A word of the heading of a shop's page about itself, such as its help, delivery, basket or cookie notice. */
  shopService:
    "shipping | delivery | returns | refund* | payment* | help | faq* | terms | privacy | cookies | policy | contact | cart | checkout | customer service",
  /** The caption of the seller's own code for a product. */
  skuCaption:
    "sku [number/no./code/id] | (item/product/article/stock/style/catalog/catalogue/cat./order/listing/web) (number/no./nr./code/id/ref./#) | (item/product/style)# | art. (no./nr.) | (store/shop) sku | internet (number/#) | (our/quick) (ref./code)",
  /** A caption that may be that of any code. */
  codeCaption: "ref. | reference | code | item | style | id",
  /** The caption of a barcode number. */
  gtinCaption: "gtin[13/12/14] | gtin (13/12/14) | ean[13] | ean (13/code) | upc [code] | isbn[13] | isbn 13 | barcode",
  /** The caption of the maker's part or model number. */
  mpnCaption:
    "mpn | (manufacturer/manufacturer's/mfg./mfr.) [part/item/model/product] (number/no./code/#) | part (number/no./#) | [item] model (number/no./#)",
  /** The caption of a brand. */
  brandCaption: "brand [name] | brands",
  /** The caption of a maker. */
  makerCaption: "manufacturer | manufactured by | made by | make | vendor | designer | mfr. | mfg.",
  /** A link to all of a brand's products, or a line that credits it. */
  brandLink:
    "visit the {name} (store/shop) | [view/see/shop/browse] (more/all/other) [products/items] (from/by) {name} | by {name} | shop all {name} [products/items] | (view/see) all {name} (products/items)",
  /** The caption of a product's availability. */
  stockCaption: "availability | stock [status]",
  /** Says that stock is that of a branch, or for collection. */
  atBranch:
    "in (store/stores) | (at/in) (your/my/this/all/any/some/other/select/selected/nearby/local/our/{number}) [{words}] (store/stores/shop/branch/branches/location*) | near (you/me) | pickup | pick up | collection | click (&/and) collect",
  /** Before the name of a place: "In stock at Leeds Central". */
  atPlace: "at [our/the]",
  /** Says that stock is that of the web shop. */
  online: "online | website | warehouse | web shop | shipping | delivery | dispatch*",
  /** The whole label of a button that adds rows to a list. */
  loadMore:
    "(load/show/view/see) [{number}] more [products/items/results/articles/posts/jobs] | more (products/items/results)",
};
