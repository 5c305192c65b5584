/** The operation that GraphiQL opens with. It uploads its own page, so it runs with no network. */
export const EXAMPLE_OPERATION = `# Put your key in the Headers tab below, then run this.
# To fetch a page of your own, change the url and remove the html.
mutation ExtractProduct {
  submitJobs(
    input: {
      pages: [
        {
          url: "https://shop.example/kettle"
          html: """
          <div itemscope itemtype="https://schema.org/Product">
            <h1 itemprop="name">Copper kettle</h1>
            <p itemprop="offers" itemscope itemtype="https://schema.org/Offer">
              <span itemprop="price">€49.95</span>
            </p>
          </div>
          """
        }
      ]
      extractor: { pageType: PRODUCT }
      waitSeconds: 60
    }
  ) {
    errors { message path }
    jobs {
      status
      failure { code message }
      result {
        data { ... on Product { title price currency availability } }
        qualityScore { composite }
        evidence { field status source raw }
      }
    }
  }
}
`;
