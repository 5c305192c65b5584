export const facts = {
  en: {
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
      "seller* | merchant* | (shop/store/site) (rating*/review*) | (rate/rates/rated/give/gives/gave/score/scores) us | (we're/we are) rated | our (shop/store/service) is rated",
    /** Between a score and the site where it was given: "Rated 4.8 on Trustpilot". */
    ratedOn: "on | at | via",
    /** Before a count of only some reviews, or of votes for one: "Top 3 reviews", "Helpful? 12 votes". */
    someReviews:
      "top | last | latest | newest | first [of] | next | load | write | leave | helpful | showing {number} to",
    /** The heading over the text that describes a product, a job or an event. */
    descriptionHeading:
      "[full] [product/item/job/position/role/event] (description/overview) | (job/position/role) summary | event details | about (this/the) (item/product/job/role/position/event) | the role",
  },
  cs: {
    reviews: "hodnocení | recenz*",
    descriptionHeading: "popis [produktu/pozice] | pracovní nabídka",
  },
  da: {
    reviews: "anmeldelse[r]",
    descriptionHeading: "[produkt]beskrivelse",
  },
  de: {
    reviews:
      "bewertung[en] | kundenbewertung[en] | sternebewertung[en] | produktbewertung[en] | rezension[en] | kundenrezension[en] | meinung[en] | kundenmeinung[en]",
    rated: "stern* | bewert* | kundenbewertung* | note",
    meanRating: "durchschnitt* | basierend | gesamt*",
    ratingOfWhole: "kunde* | nutzer* | produkt* | artikel* | rezept* | rezension* | sehr gut",
    ratingOfShop: "verkäufer* | bewerten uns | shopbewertung*",
    ratedOn: "auf | bei",
    descriptionHeading:
      "beschreibung | produktbeschreibung | artikelbeschreibung | stellenbeschreibung | [ihre/deine] aufgaben",
  },
  el: {
    descriptionHeading: "περιγραφή",
  },
  es: {
    reviews: "valoración | valoraciones | reseña[s] | opinión | opiniones | calificaciones",
    rated: "estrella*",
    meanRating: "promedio | media",
    ratingOfWhole: "cliente* | usuario* | producto | receta | valoración | puntuación",
    ratingOfShop: "vendedor* | nos valoran",
    ratedOn: "en",
    descriptionHeading: "descripción [del producto/del puesto]",
  },
  fr: {
    reviews: "avis | évaluation[s] | commentaire[s] | notes",
    rated: "étoile* | note",
    meanRating: "moyenne | basé[e] sur",
    ratingOfWhole: "avis | client* | produit | recette | globale",
    ratingOfShop: "vendeur* | nous (notent/attribuent)",
    ratedOn: "sur",
    descriptionHeading: "(description/descriptif) [du produit/du poste] | à propos",
  },
  hu: {
    descriptionHeading: "leírás",
  },
  id: {
    reviews: "ulasan",
  },
  it: {
    reviews: "recensione | recensioni | opinioni | voti",
    rated: "stelle",
    meanRating: "media",
    ratingOfWhole: "client* | prodotto | valutazione | voto",
    ratingOfShop: "venditore",
    ratedOn: "su",
    descriptionHeading: "descrizione [del prodotto]",
  },
  ja: {
    reviews: "件の[カスタマー]レビュー | 件の評価 | 個の評価",
    rated: "星",
    descriptionHeading: "商品[の]説明 | 商品紹介 | 仕事内容 | 概要",
  },
  ko: {
    reviews: "개[의] (리뷰/상품평)",
    descriptionHeading: "상품설명 | 상품 설명",
  },
  nb: {
    reviews: "anmeldelse[r]",
    descriptionHeading: "[produkt]beskrivelse",
  },
  nl: {
    reviews: "beoordeling[en]",
    rated: "sterren",
    meanRating: "gemiddeld*",
    ratingOfWhole: "klant* | beoordeling* | waardering",
    ratingOfShop: "beoordelen ons",
    ratedOn: "op",
    descriptionHeading: "[product/functie]omschrijving | [product]beschrijving",
  },
  pl: {
    reviews: "opini* | ocen[a/y]",
    rated: "gwiazd*",
    meanRating: "średnia",
    descriptionHeading: "opis [produktu/stanowiska]",
  },
  pt: {
    reviews: "avaliação | avaliações | opinião | opiniões",
    rated: "estrela*",
    meanRating: "média",
    ratingOfWhole: "cliente* | produto | avaliação | nota",
    ratingOfShop: "vendedor*",
    descriptionHeading: "descrição [do produto/da vaga]",
  },
  ro: {
    reviews: "[de] review-uri | [de] recenzi* | [de] opini*",
    descriptionHeading: "descriere",
  },
  ru: {
    reviews: "отзыв* | оцен(ка/ки/ок)",
    rated: "звезд* | рейтинг",
    meanRating: "средн*",
    descriptionHeading: "описание [товара/вакансии]",
  },
  sv: {
    reviews: "omdöme[n] | recension[er]",
    rated: "stjärn*",
    descriptionHeading: "[produkt]beskrivning",
  },
  tr: {
    reviews: "yorum | değerlendirme",
    descriptionHeading: "açıklama",
  },
  uk: {
    reviews: "відгук*",
    descriptionHeading: "опис",
  },
  zh: {
    reviews: "(条/條/則)(评价/評價/评论/評論)",
    rated: "星",
    descriptionHeading: "商品(描述/介紹/介绍) | 职位描述",
  },
};
