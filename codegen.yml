schema: schema.graphql
documents: src/sdk/*.graphql
emitLegacyCommonJSImports: false
generates:
  src/sdk/generated/:
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      documentMode: string
      enumsAsTypes: true
      useTypeImports: true
      strictScalars: true
      scalars:
        DateTime: string
        Decimal: string
        JSON: unknown
