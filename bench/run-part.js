const { default: measure } = await import(`./dist/${process.argv[2]}.js`);
process.send(await measure(), () => process.exit());
